//! The game's name, over the menu.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::pixels::{Pixels, Point};
use super::{Surface, centred, length};
use crate::app::ui::theme::{Ink, ThemeName, Tone};
use crate::push_pop::Digit;

type Letter = [&'static str; 9];

const P: Letter = ["", "", "#####.", "##..##", "##..##", "##..##", "#####.", "##", "##"];
const O: Letter = ["", "", ".####.", "##..##", "##..##", "##..##", ".####.", "", ""];
const N: Letter = ["", "", "#####.", "##..##", "##..##", "##..##", "##..##", "", ""];
const R: Letter = ["", "", "##.##", "####.", "##...", "##...", "##...", "", ""];
const L: Letter = ["##.", "##.", "##.", "##.", "##.", "##.", ".##", "", ""];
const BALL: Letter = ["", "", ".####.", "######", "######", "######", ".####.", "", ""];
const NAME: [Letter; 8] = [P, O, P, N, R, BALL, L, L];

pub const HEIGHT: u16 = 5;
pub const WIDTH: u16 = 49;

pub fn draw(surface: &mut Surface, area: Rect) {
    let theme = surface.theme;
    if !theme.has_pixels() {
        return draw_in_text(surface, area);
    }
    let scale = (area.height / HEIGHT).clamp(1, 2).cast_signed();
    let place = centred(area, WIDTH * scale.cast_unsigned(), HEIGHT * scale.cast_unsigned());
    let mut pixels = Pixels::new(place.as_size(), theme);
    let mut corner = Point::new(0, 0);
    for (letter, hue) in NAME.iter().zip([1, 2, 3, 4, 6, 5, 7, 8]) {
        let ink =
            if *letter == BALL { Ink::Ball } else { Digit::new(hue).map_or(Ink::Text, Ink::Digit) };
        pixels.stencil(corner, letter, scale, theme.rgb(ink));
        if *letter == BALL {
            pixels.stencil(corner.plus(scale, 3 * scale), &["#"], scale, theme.rgb(Ink::OnLit));
        }
        corner = corner.plus((length(letter[2].len()).cast_signed() + 1) * scale, 0);
    }
    surface.render(pixels, place);
}

fn draw_in_text(surface: &mut Surface, area: Rect) {
    let place = centred(area, area.width, HEIGHT);
    let theme = surface.theme;
    // For no pixel, the upper one, the lower one, and both. See `Pixels` for why there is no `▀`.
    let symbols = if theme.name() == ThemeName::Ascii {
        [' ', '"', 'o', '8'].map(|symbol| theme.accent(symbol))
    } else {
        let inverse = |symbol| theme.span(Tone::SELECTED, symbol);
        [theme.accent(' '), inverse('▄'), theme.accent('▄'), inverse(' ')]
    };
    surface.lines((0..HEIGHT).map(|index| half_blocks(index, &symbols).centered()), place);
}

/// One row of the name.
fn half_blocks(index: u16, symbols: &[Span<'static>; 4]) -> Line<'static> {
    let letter = |letter: &'static Letter| {
        let pixel = move |x: usize, y: u16| {
            let row = letter.get(usize::from(y));
            usize::from(row.is_some_and(|row| row.as_bytes().get(x) == Some(&b'#')))
        };
        (0..=letter[2].len())
            .map(move |x| symbols[pixel(x, 2 * index) + 2 * pixel(x, 2 * index + 1)].clone())
    };
    NAME.iter().flat_map(letter).collect()
}

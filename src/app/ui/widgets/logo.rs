//! The game's name, over the menu.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pixels::{self, Pixels, Point};
use super::surface::Surface;
use super::{centred, length};
use crate::app::ui::theme::palette::Ink;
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
    let row =
        |y: usize| NAME.map(|letter| format!("{:1$}", letter[y], letter[2].len() + 1)).concat();
    let rows: Vec<_> = (0..P.len()).map(row).collect();
    let lines = pixels::in_cells(&rows, Ink::Accent, surface.theme);
    surface.lines(lines.into_iter().map(Line::centered), centred(area, area.width, HEIGHT));
}

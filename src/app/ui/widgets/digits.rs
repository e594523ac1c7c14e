//! Digits and numbers that are larger than a character.

use std::fmt::Display;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::pixels::{self, Pixels, Point};
use super::surface::Surface;
use super::{centred, length, rounded};
use crate::app::settings::ThemeName;
use crate::app::ui::theme::palette::{Ink, Rgb};
use crate::app::ui::theme::{Theme, Tone};
use crate::push_pop::Digit;

/// A way to draw a digit without pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Character,
    /// The character in brackets.
    Bracketed,
    Lines,
    Segments,
    /// Each dot is two cells that hold the digit itself, in reverse video.
    Cells,
}

impl Font {
    /// The one of three rows. A terminal with few colours may lack heavy lines too.
    pub fn tall(theme: Theme) -> Self {
        if theme.name() == ThemeName::Mono { Self::Lines } else { Self::Segments }
    }

    /// In the middle of `area`.
    pub fn draw(self, surface: &mut Surface, digit: Digit, tone: Tone, area: Rect) {
        let theme = surface.theme;
        let mut write = |rows: &[&str]| {
            let lines = rows.iter().map(|row| theme.span(tone, row).into_centered_line());
            surface.lines(lines, centred(area, area.width, length(rows.len())));
        };
        match self {
            Self::Character => write(&[&digit.to_string()]),
            Self::Bracketed => write(&[&format!("({digit})")]),
            Self::Lines => write(&in_lines(digit)),
            Self::Segments => write(&in_segments(digit)),
            Self::Cells => {
                let dot = |dot| match dot {
                    '#' => theme.span(Tone::Inverse(Ink::Digit(digit)), format!("{digit}{digit}")),
                    _ => theme.plain("  "),
                };
                let rows = in_pixels(digit).map(|row| row.chars().map(dot).collect::<Line<'_>>());
                surface.lines(rows, centred(area, 6, 5));
            }
        }
    }
}

/// Paints `digit` in the middle of a card of this size. As `burst` goes from 0 to 1,
/// its pixels fly apart.
pub fn paint(pixels: &mut Pixels, card: Point, scale: i16, digit: Digit, colour: Rgb, burst: f32) {
    // Below the row of labels, if there is room.
    let spare = card.y - 5 * scale;
    let corner = Point::new((card.x - 3 * scale) / 2, if spare == 3 { 2 } else { spare / 2 });
    let flown =
        |from_middle: i16, speed: f32| rounded(f32::from(from_middle * scale) * burst * speed);
    for (line, y) in in_pixels(digit).iter().zip(0_i16..) {
        for (_, x) in line.chars().zip(0_i16..).filter(|&(dot, _)| dot == '#') {
            let dot = corner.plus(x * scale + flown(x - 1, 3.0), y * scale + flown(y - 2, 1.5));
            pixels.fill(dot, 0..scale.min(card.x - dot.x), 0..scale.min(card.y - dot.y), colour);
        }
    }
}

/// For a theme without pixels, in the middle of `area`.
pub fn draw_in_blocks(surface: &mut Surface, digit: Digit, area: Rect) {
    Figures { glyphs: vec![in_pixels(digit)], scale: 1 }.draw(surface, Ink::Digit(digit), area);
}

/// A number in large figures, in any theme. It may have a few signs too.
pub struct Figures {
    glyphs: Vec<[&'static str; 5]>,
    /// The pixels of a dot, each way.
    scale: u16,
}

impl Figures {
    /// As large as fits in `room`, but at most at this `scale`. `None` if it does not fit at all.
    pub fn fit(number: impl Display, scale: u16, room: Size) -> Option<Self> {
        let glyph = |figure| Digit::from_char(figure).map_or_else(|| sign(figure), in_pixels);
        let glyphs: Vec<_> = number.to_string().chars().map(glyph).collect();
        let across = (4 * length(glyphs.len())).checked_sub(1)?;
        let scale = scale.min(room.width / across).min(2 * room.height / 5);
        (scale > 0).then_some(Self { glyphs, scale })
    }

    pub fn size(&self) -> Size {
        Size::new((4 * length(self.glyphs.len()) - 1) * self.scale, (5 * self.scale).div_ceil(2))
    }

    /// In the middle of `area`.
    pub fn draw(&self, surface: &mut Surface, ink: Ink, area: Rect) {
        let scale = usize::from(self.scale);
        let row = |y: usize| {
            let dots: Vec<_> = self.glyphs.iter().map(|glyph| glyph[y / scale]).collect();
            dots.join(".").chars().flat_map(|dot| std::iter::repeat_n(dot, scale)).collect()
        };
        let padding = (scale % 2 == 1).then(String::new);
        let rows: Vec<_> = padding.into_iter().chain((0..5 * scale).map(row)).collect();
        let place = centred(area, self.size().width, self.size().height);
        surface.lines(pixels::in_cells(&rows, ink, surface.theme), place);
    }
}

const fn sign(sign: char) -> [&'static str; 5] {
    match sign {
        '×' => ["...", "#.#", ".#.", "#.#", "..."],
        '+' => ["...", ".#.", "###", ".#.", "..."],
        '-' => ["...", "...", "###", "...", "..."],
        '=' => ["...", "###", "...", "###", "..."],
        '<' => ["..#", ".#.", "#..", ".#.", "..#"],
        '>' => ["#..", ".#.", "..#", ".#.", "#.."],
        _ => ["###", "..#", ".##", "...", ".#."],
    }
}

/// Three pixels by five.
pub const fn in_pixels(digit: Digit) -> [&'static str; 5] {
    [
        ["###", "#.#", "#.#", "#.#", "###"],
        [".#.", "##.", ".#.", ".#.", "###"],
        ["###", "..#", "###", "#..", "###"],
        ["###", "..#", "###", "..#", "###"],
        ["#.#", "#.#", "###", "..#", "..#"],
        ["###", "#..", "###", "..#", "###"],
        ["###", "#..", "###", "#.#", "###"],
        ["###", "..#", "..#", "..#", "..#"],
        ["###", "#.#", "###", "#.#", "###"],
        ["###", "#.#", "###", "..#", "###"],
    ][digit.get() as usize]
}

/// Three cells by three.
const fn in_lines(digit: Digit) -> [&'static str; 3] {
    [
        ["┏━┓", "┃ ┃", "┗━┛"],
        ["╺┓ ", " ┃ ", "╺┻╸"],
        ["╺━┓", "┏━┛", "┗━╸"],
        ["╺━┓", " ━┫", "╺━┛"],
        ["╻ ╻", "┗━┫", "  ╹"],
        ["┏━╸", "┗━┓", "╺━┛"],
        ["┏━╸", "┣━┓", "┗━┛"],
        ["╺━┓", "  ┃", "  ╹"],
        ["┏━┓", "┣━┫", "┗━┛"],
        ["┏━┓", "┗━┫", "╺━┛"],
    ][digit.get() as usize]
}

/// Three cells by three, in ASCII.
const fn in_segments(digit: Digit) -> [&'static str; 3] {
    [
        [" _ ", "| |", "|_|"],
        [" , ", "'| ", "_|_"],
        [" _ ", " _|", "|_ "],
        [" _ ", " _|", " _|"],
        [". .", "|_|", "  |"],
        [" _ ", "|_ ", " _|"],
        [" _ ", "|_ ", "|_|"],
        ["___", "  /", " / "],
        [" _ ", "|_|", "|_|"],
        [" _ ", "|_|", " _|"],
    ][digit.get() as usize]
}

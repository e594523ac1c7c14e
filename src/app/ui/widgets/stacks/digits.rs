//! Digits that are larger than a character.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::app::ui::widgets::surface::Surface;
use crate::app::ui::widgets::{centred, length, rounded};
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

/// Centres a digit in `height` pixels, but if there is room keeps it below the row of labels.
pub fn upper_edge(height: i16, scale: i16) -> i16 {
    let spare = height - 5 * scale;
    if spare == 3 { 2 } else { spare / 2 }
}

/// A top on a card of this size. As it pops, its pixels fly apart and fade.
pub fn paint_top(
    pixels: &mut Pixels,
    card: Point,
    (corner, scale): (Point, i16),
    digit: Digit,
    pop: Option<f32>,
) {
    let colour = pixels.theme.rgb(if pop.is_some() { Ink::OnLit } else { Ink::Digit(digit) });
    let share = pop.unwrap_or(0.0);
    for (line, y) in in_pixels(digit).iter().zip(0_i16..) {
        for (_, x) in line.chars().zip(0_i16..).filter(|&(dot, _)| dot == '#') {
            let flown = |from_middle: i16, speed: f32| {
                rounded(f32::from(from_middle * scale) * share * speed)
            };
            let dot = corner.plus(x * scale + flown(x - 1, 3.0), y * scale + flown(y - 2, 1.5));
            let square = (0..scale).flat_map(|x| (0..scale).map(move |y| dot.plus(x, y)));
            square
                .filter(|at| at.y < card.y)
                .for_each(|at| pixels.blend(at, colour, 1.0 - share * share));
        }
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

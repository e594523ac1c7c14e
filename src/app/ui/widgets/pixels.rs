//! A picture in half blocks: two square pixels to a cell.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::settings::ThemeName;
use crate::app::ui::theme::palette::{Ink, Rgb};
use crate::app::ui::theme::{Theme, Tone};

/// A pixel, from the picture's top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub const fn plus(self, x: i16, y: i16) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

pub struct Pixels {
    /// In cells, and so in pixels.
    width: usize,
    pub theme: Theme,
    colours: Vec<Rgb>,
}

impl Pixels {
    pub fn new(cells: Size, theme: Theme) -> Self {
        let colours = vec![theme.rgb(Ink::Background); cells.area() as usize * 2];
        Self { width: cells.width.into(), theme, colours }
    }

    /// Lays `colour` over a pixel, of which it covers a share from 0 to 1.
    pub fn blend(&mut self, at: Point, colour: Rgb, cover: f32) {
        let cover = if self.theme.has_blending() { cover } else { cover.round() };
        if let Some(pixel) = self.pixel(at) {
            *pixel = pixel.mixed(colour, cover);
        }
    }

    pub fn fill(&mut self, origin: Point, across: Range<i16>, down: Range<i16>, colour: Rgb) {
        for y in down {
            for x in across.clone() {
                self.pixel(origin.plus(x, y)).into_iter().for_each(|pixel| *pixel = colour);
            }
        }
    }

    /// Draws a shape within a square. `cover` is given each pixel's centre, from the square's.
    pub fn shape(
        &mut self,
        origin: Point,
        side: i16,
        colour: Rgb,
        cover: impl Fn(f32, f32) -> f32,
    ) {
        let centred = |offset: i16| f32::from(offset) + 0.5 - f32::from(side) / 2.0;
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            let cover = cover(centred(x), centred(y));
            if cover > 0.0 {
                self.blend(origin.plus(x, y), colour, cover);
            }
        }
    }

    /// Draws the `#` of `rows`, each as a square of `scale` pixels.
    pub fn stencil(&mut self, origin: Point, rows: &[&str], scale: i16, colour: Rgb) {
        for (row, y) in rows.iter().zip(0..) {
            for (_, x) in row.chars().zip(0..).filter(|&(dot, _)| dot == '#') {
                self.fill(origin.plus(x * scale, y * scale), 0..scale, 0..scale, colour);
            }
        }
    }

    fn pixel(&mut self, at: Point) -> Option<&mut Rgb> {
        let (x, y) = (usize::try_from(at.x).ok()?, usize::try_from(at.y).ok()?);
        self.colours.get_mut(y * self.width + x).filter(|_| x < self.width)
    }
}

impl Widget for Pixels {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (pair, y) in self.colours.chunks_exact(2 * self.width.max(1)).zip(area.y..) {
            let (upper, lower) = pair.split_at(self.width);
            for ((&upper, &lower), x) in upper.iter().zip(lower).zip(area.x..) {
                let Some(cell) = buffer.cell_mut((x, y)) else { continue };
                (cell.fg, cell.bg) = (self.theme.nearest(lower), self.theme.nearest(upper));
                cell.modifier = Modifier::empty();
                // In some fonts a block stops short of the cell's top, so only the lower half is used.
                cell.set_symbol(if cell.fg == cell.bg { " " } else { "▄" });
            }
        }
    }
}

/// Draws the `#` of `rows`. All its lines are as wide as the widest row.
pub fn in_cells(rows: &[impl AsRef<str>], ink: Ink, theme: Theme) -> Vec<Line<'static>> {
    let style = theme.style(Tone::Bold(ink));
    // For no dot, the upper one, the lower one, and both. See `Pixels` for why there is no `▀`.
    let symbols = if theme.name() == ThemeName::Ascii {
        [" ", "\"", "o", "#"].map(|symbol| (symbol, style))
    } else {
        [(" ", style), ("▄", style.reversed()), ("▄", style), (" ", style.reversed())]
    };
    let width = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0);
    let line = |pair: &[_]| {
        let dot = |x: usize, y: usize| {
            let row: Option<&str> = pair.get(y).map(AsRef::as_ref);
            usize::from(row.is_some_and(|row| row.as_bytes().get(x) == Some(&b'#')))
        };
        let cells = (0..width).map(|x| symbols[dot(x, 0) + 2 * dot(x, 1)]);
        cells.map(|(symbol, style)| Span::styled(symbol, style)).collect()
    };
    rows.chunks(2).map(line).collect()
}

//! A picture in half blocks: two square pixels to a cell.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;
use ratatui::widgets::Widget;

use crate::app::ui::theme::{Ink, Rgb, Theme};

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

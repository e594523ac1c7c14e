//! A picture in half blocks: two square pixels to a cell.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::painter::Painter;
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
    area: Rect,
    pub theme: Theme,
    colours: Vec<Rgb>,
}

impl Pixels {
    pub fn new(area: Rect, theme: Theme) -> Self {
        Self { area, theme, colours: vec![theme.rgb(Ink::Background); area.area() as usize * 2] }
    }

    /// Lays `colour` over a pixel, of which it covers a share from 0 to 1.
    pub fn blend(&mut self, at: Point, colour: Rgb, cover: f32) {
        let width = usize::from(self.area.width);
        let (Ok(x), Ok(y)) = (usize::try_from(at.x), usize::try_from(at.y)) else { return };
        if let Some(pixel) = self.colours.get_mut(y * width + x).filter(|_| x < width) {
            let cover = if self.theme.has_blending() { cover } else { cover.round() };
            *pixel = pixel.mixed(colour, cover);
        }
    }

    pub fn fill(&mut self, origin: Point, across: Range<i16>, down: Range<i16>, colour: Rgb) {
        for y in down {
            across.clone().for_each(|x| self.blend(origin.plus(x, y), colour, 1.0));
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

    pub fn show(&self, painter: &mut Painter<'_>) {
        let width = usize::from(self.area.width).max(1);
        for (pair, y) in self.colours.chunks_exact(2 * width).zip(self.area.y..) {
            let (upper, lower) = pair.split_at(width);
            for ((&upper, &lower), x) in upper.iter().zip(lower).zip(self.area.x..) {
                painter.half_blocks(
                    Position::new(x, y),
                    self.theme.nearest(upper),
                    self.theme.nearest(lower),
                );
            }
        }
    }
}

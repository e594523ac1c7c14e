//! The geometry of a tile in pixels. Pipes are drawn by each pixel's distance from their middle.

use std::f32::consts::FRAC_PI_2;

use super::scene::unit;
use crate::app::ui::theme::palette::Rgb;
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::pipes::{Passage, Side};

/// A square of pixels that holds a tile.
#[derive(Clone, Copy)]
pub struct Square {
    pub corner: Point,
    pub side: i16,
    /// Of the shapes in it, in quarters clockwise.
    pub turns: f32,
}

impl Square {
    pub const fn new(corner: Point, side: i16) -> Self {
        Self { corner, side, turns: 0.0 }
    }

    /// About a third of the tile, and centred on whole pixels.
    pub const fn pipe_width(self) -> i16 {
        self.side / 3 + (self.side - self.side / 3) % 2
    }

    pub fn half(self) -> f32 {
        f32::from(self.side) / 2.0
    }

    /// The thickness of small details.
    pub fn stroke(self) -> i16 {
        (self.side / 10).max(1)
    }

    pub fn ball_radius(self) -> f32 {
        f32::from(self.pipe_width()) / 2.0
            + match self.side {
                ..=4 => 0.0,
                6..=8 => 0.7,
                _ => 0.9,
            }
    }

    /// As [`within`], but with a hard edge at the sizes where a soft one would muddy the colour.
    pub fn disc(self, radius: f32, distance: f32) -> f32 {
        if (6..14).contains(&self.side) {
            f32::from(distance <= radius)
        } else {
            within(radius, distance)
        }
    }

    pub fn shape(self, pixels: &mut Pixels, colour: Rgb, cover: impl Fn(f32, f32) -> f32) {
        if self.turns == 0.0 {
            return pixels.shape(self.corner, self.side, colour, cover);
        }
        let (sine, cosine) = (self.turns * FRAC_PI_2).sin_cos();
        let turned = |x: f32, y: f32| cover(x * cosine + y * sine, y * cosine - x * sine);
        let is_inside = |x: f32, y: f32| x.hypot(y) <= self.half() + 0.5;
        pixels.shape(self.corner, self.side, colour, |x, y| {
            f32::from(is_inside(x, y)) * turned(x, y)
        });
    }

    /// The distance from the middle of a pipe between two sides, or from the centre to one.
    pub fn distance_from_pipe(self, sides: [Side; 2], x: f32, y: f32) -> f32 {
        let [one, other] = sides;
        // A curve that is one pixel wide would only be a smear.
        if one == other || self.pipe_width() == 1 {
            from_stub(one, x, y).min(from_stub(other, x, y))
        } else {
            from_pipe(one, other, self.half(), x, y)
        }
    }
}

/// How much of a pixel at `distance` from a line or point lies within `radius` of it.
pub fn within(radius: f32, distance: f32) -> f32 {
    radius - distance + 0.5
}

/// The distance from the line that runs from the centre out to `side`.
fn from_stub(side: Side, x: f32, y: f32) -> f32 {
    let (dx, dy) = unit(side);
    let along = (x * dx + y * dy).max(0.0);
    (x - along * dx).hypot(y - along * dy)
}

/// A bend is a quarter circle around the corner between its two sides.
fn from_pipe(one: Side, other: Side, half: f32, x: f32, y: f32) -> f32 {
    let ((ax, ay), (bx, by)) = (unit(one), unit(other));
    if other == one.opposite() {
        (x * ay - y * ax).abs()
    } else {
        ((x - (ax + bx) * half).hypot(y - (ay + by) * half) - half).abs()
    }
}

/// Where the ball is when it is `share` of the way through, from the centre in half tiles.
pub fn along(passage: Passage, share: f32) -> (f32, f32) {
    let heading = passage.exit.or(passage.entry.map(Side::opposite)).unwrap_or(Side::Down);
    let (bx, by) = unit(heading);
    match passage.entry.filter(|&entry| entry != heading.opposite()) {
        None => (bx * (2.0 * share - 1.0), by * (2.0 * share - 1.0)),
        Some(entry) => {
            let ((ax, ay), (sine, cosine)) = (unit(entry), (share * FRAC_PI_2).sin_cos());
            (ax * (1.0 - sine) + bx * (1.0 - cosine), ay * (1.0 - sine) + by * (1.0 - cosine))
        }
    }
}

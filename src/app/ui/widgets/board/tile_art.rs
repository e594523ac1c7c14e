//! One tile in pixels, at any size. Pipes are drawn by each pixel's distance from their middle.

use std::f32::consts::FRAC_PI_2;

use super::scene::unit;
use crate::app::ui::theme::{Ink, Rgb};
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::pipes::{Cell, Passage, Side, Tile};

/// A square of pixels that holds a tile.
#[derive(Clone, Copy)]
pub struct Square {
    pub corner: Point,
    pub side: i16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Dry,
    /// Joined to the starter.
    Glowing,
}

impl Flow {
    pub fn at(cell: Cell, path: &[Passage]) -> Self {
        if path.iter().any(|passage| passage.cell == cell) { Self::Glowing } else { Self::Dry }
    }
}

impl Square {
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
        pixels.shape(self.corner, self.side, colour, cover);
    }
}

/// How much of a pixel at `distance` from a line or point lies within `radius` of it.
fn within(radius: f32, distance: f32) -> f32 {
    radius - distance + 0.5
}

pub fn draw(pixels: &mut Pixels, square: Square, tile: Tile, flow: Flow) {
    let (body, groove) = match tile {
        Tile::Free => return draw_free(pixels, square),
        Tile::Plain | Tile::Pipe(_) => (Ink::Wood, Ink::WoodGroove),
        Tile::Bolted(_) => (Ink::Steel, Ink::SteelGroove),
        Tile::Starter(_) => (Ink::Starter, Ink::Glow),
        Tile::End(_) => (Ink::End, Ink::EndGroove),
    };
    let body = pixels.theme.rgb(body);
    let groove = pixels.theme.rgb(if flow == Flow::Glowing { Ink::Glow } else { groove });
    draw_body(pixels, square, body);
    if tile == Tile::Plain {
        draw_grain(pixels, square, body);
    } else if !tile.is_movable() {
        draw_bolts(pixels, square, body);
    }

    let (half, radius) = (square.half(), f32::from(square.pipe_width()) / 2.0);
    match tile {
        Tile::Starter(side) | Tile::End(side) => {
            square.shape(pixels, groove, |x, y| within(radius, from_stub(side, x, y)));
        }
        Tile::Pipe(pipe) | Tile::Bolted(pipe) => square.shape(pixels, groove, |x, y| {
            let [one, other] = pipe.sides();
            // A curve that is one pixel wide would only be a smear.
            let angled = from_stub(one, x, y).min(from_stub(other, x, y));
            within(
                radius,
                if square.pipe_width() == 1 { angled } else { from_pipe(one, other, half, x, y) },
            )
        }),
        Tile::Free | Tile::Plain => {}
    }
    if matches!(tile, Tile::End(_)) {
        // A cup with a spot in it, so that the end differs from the starter in shape.
        let cup = if square.side >= 7 { square.ball_radius() } else { 0.0 };
        square.shape(pixels, groove, |x, y| square.disc(cup, x.hypot(y)));
        let spot = (f32::from(square.side) / 14.0).max(0.75);
        square.shape(pixels, body.mixed(Rgb::WHITE, 0.65), |x, y| {
            if square.side < 7 {
                f32::from(x.hypot(y) <= spot)
            } else {
                square.disc(spot, x.hypot(y))
            }
        });
    }
}

fn draw_free(pixels: &mut Pixels, Square { corner, side }: Square) {
    pixels.fill(corner, 0..side, 0..side, pixels.theme.rgb(Ink::FreeCell));
}

fn draw_body(pixels: &mut Pixels, square: Square, body: Rgb) {
    let (Square { corner, side }, bevel) = (square, square.stroke());
    pixels.fill(corner, 0..side, 0..side, body);
    if side >= 6 && pixels.theme.has_blending() {
        pixels.fill(corner, 0..side, 0..bevel, body.mixed(Rgb::WHITE, 0.2));
        pixels.fill(corner, 0..side, side - bevel..side, body.mixed(Rgb::BLACK, 0.25));
    }
}

fn draw_grain(pixels: &mut Pixels, Square { corner, side }: Square, wood: Rgb) {
    if side >= 9 && pixels.theme.has_blending() {
        // Each streak's row, start and end, in ninths of the tile.
        for [row, from, to] in
            [[2, 1, 5], [4, 5, 8], [6, 2, 6]].map(|streak| streak.map(|n| n * side / 9))
        {
            pixels.fill(corner, from..to, row..row + 1, wood.mixed(Rgb::BLACK, 0.05));
        }
    }
}

fn draw_bolts(pixels: &mut Pixels, square: Square, body: Rgb) {
    let size = square.stroke();
    let inset = if square.side >= 7 { (square.side / 8).max(1) } else { 0 };
    let places = [inset, square.side - inset - size];
    for (x, y) in
        places.into_iter().flat_map(|x| places.map(|y| (x, y))).filter(|_| square.side >= 5)
    {
        pixels.fill(square.corner.plus(x, y), 0..size, 0..size, body.mixed(Rgb::WHITE, 0.65));
    }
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

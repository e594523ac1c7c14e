//! What sets each twist apart in pixels. Each has a shape of its own, as well as a colour.

use std::f32::consts::FRAC_1_SQRT_2;

use super::scene::unit;
use super::square::{Square, within};
use crate::app::ui::theme::palette::{Ink, Rgb};
use crate::app::ui::widgets::pixels::Pixels;
use crate::pipes::{Pipe, Side};

const TEETH: f32 = 8.0;
/// The least side of a tile on which a round gear can be made out.
const ROUND_GEAR: i16 = 12;

/// Courses of bricks, each offset from the last.
pub fn draw_wall(pixels: &mut Pixels, square: Square) {
    let (Square { corner, side, .. }, theme) = (square, pixels.theme);
    let (brick, course) = (theme.rgb(Ink::Brick), (side / 3).max(2));
    let mortar = if theme.has_blending() {
        brick.mixed(Rgb::BLACK, 0.45)
    } else {
        theme.rgb(Ink::SteelGroove)
    };
    pixels.fill(corner, 0..side, 0..side, brick);
    for (top, number) in (0..side).step_by(course.unsigned_abs().into()).zip(0..) {
        let bottom = side.min(top + course);
        if bottom < side {
            pixels.fill(corner, 0..side, bottom - 1..bottom, mortar);
        }
        let joints: &[i16] =
            if number % 2 == 0 { &[side / 2] } else { &[side / 5, side - 1 - side / 5] };
        for &x in joints {
            pixels.fill(corner, x..x + 1, top..bottom, mortar);
        }
    }
}

/// A toothed wheel in place of a square body.
pub fn draw_gear(pixels: &mut Pixels, square: Square, body: Rgb) {
    let half = square.half();
    if square.side >= ROUND_GEAR {
        let is_tooth = |x: f32, y: f32| (y.atan2(x) * TEETH).cos() > -0.2;
        return square.shape(pixels, body, |x, y| {
            f32::from(x.hypot(y) <= half * if is_tooth(x, y) { 1.1 } else { 0.8 })
        });
    }
    // With so few pixels, every other one of the rim is a tooth.
    let tooth = body.mixed(Rgb::WHITE, 0.5);
    let is_rim = |x: f32, y: f32| x.abs().max(y.abs()) > half - 1.0;
    square.shape(pixels, body, |x, y| f32::from(!is_rim(x, y)));
    square.shape(pixels, tooth, |x, y| {
        let from_corner = half - x.abs().min(y.abs());
        f32::from(is_rim(x, y) && from_corner.rem_euclid(2.0) >= 1.0)
    });
}

/// A diamond on the middle of the pipe.
pub fn draw_gem(pixels: &mut Pixels, square: Square, pipe: Pipe) {
    let [(ax, ay), (bx, by)] = pipe.sides().map(unit);
    let bend = if square.pipe_width() > 1 { square.half() * (1.0 - FRAC_1_SQRT_2) } else { 0.0 };
    let (across, down) = (((ax + bx) * bend).round(), ((ay + by) * bend).round());
    // A bend must still show round it.
    let radius = (square.half() * if pipe.is_straight() { 0.6 } else { 0.45 }).max(1.0);
    let gem = pixels.theme.rgb(Ink::Gem);
    for (colour, radius) in [(gem, radius), (Rgb::WHITE, radius * 0.3)] {
        square.shape(pixels, colour, |x, y| {
            f32::from((x - across).abs() + (y - down).abs() <= radius)
        });
    }
}

/// The level pipe runs over the upright one, between two rails.
pub fn draw_crossing(pixels: &mut Pixels, square: Square, [upright, level]: [Rgb; 2], body: Rgb) {
    let radius = f32::from(square.pipe_width()) / 2.0;
    square.shape(pixels, upright, |x, _| within(radius, x.abs()));
    if square.side >= 12 {
        let rail = body.mixed(Rgb::WHITE, 0.45);
        let reach = radius + f32::from(square.stroke());
        square.shape(pixels, rail, |x, y| f32::from(x.abs() < reach && y.abs() < reach));
    }
    square.shape(pixels, level, |_, y| within(radius, y.abs()));
}

/// The mouth of a portal, which is open on one `side`.
pub fn draw_ring(pixels: &mut Pixels, square: Square, side: Side, mouth: Rgb) {
    let (outer, rim) = (square.half() * 0.8, f32::from(square.stroke()));
    let light = pixels.theme.rgb(Ink::Portal).mixed(Rgb::WHITE, 0.75);
    square.shape(pixels, light, |x, y| f32::from(x.hypot(y) <= outer));
    square.shape(pixels, mouth, |x, y| f32::from(x.hypot(y) <= outer - rim * 1.2));
    let radius = f32::from(square.pipe_width()) / 2.0;
    square.shape(pixels, mouth, |x, y| within(radius, square.distance_from_pipe([side; 2], x, y)));
}

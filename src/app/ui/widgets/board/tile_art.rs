//! One tile in pixels, at any size. Each twist has a shape of its own, so that none is told by colour alone.

use std::f32::consts::FRAC_1_SQRT_2;

use super::scene::{Flow, unit};
use super::square::{Square, within};
use crate::app::ui::theme::palette::{Ink, Rgb};
use crate::app::ui::widgets::pixels::Pixels;
use crate::pipes::{Pipe, Side, Tile, Twist};

pub fn draw(pixels: &mut Pixels, square: Square, tile: Tile, flow: Flow) {
    let (body, groove) = match tile {
        Tile::Free => return draw_free(pixels, square),
        Tile::Wall => return draw_wall(pixels, square),
        Tile::Plain | Tile::Pipe(_) | Tile::Gem(_) | Tile::Crossing => (Ink::Wood, Ink::WoodGroove),
        Tile::Bolted(_) | Tile::BoltedGem(_) | Tile::BoltedCrossing => {
            (Ink::Steel, Ink::SteelGroove)
        }
        Tile::Cog(_) => (Ink::Cog, Ink::CogGroove),
        Tile::Portal(_) => (Ink::Portal, Ink::SteelGroove),
        Tile::Starter(_) => (Ink::Starter, Ink::Glow),
        Tile::End(_) => (Ink::End, Ink::EndGroove),
    };
    let (theme, body) = (pixels.theme, pixels.theme.rgb(body));
    let groove = |side| theme.rgb(if flow.has(side) { Ink::Glow } else { groove });
    match tile {
        Tile::Cog(_) => draw_gear(pixels, square, body),
        _ => draw_body(pixels, square, body),
    }
    match tile {
        Tile::Plain => draw_grain(pixels, square, body),
        _ if tile.is_movable() || tile.twist() == Some(Twist::Portal) => {}
        _ => draw_bolts(pixels, square, body),
    }

    let radius = f32::from(square.pipe_width()) / 2.0;
    let mut lay = |sides: [Side; 2]| {
        square.shape(pixels, groove(sides[0]), |x, y| {
            within(radius, square.distance_from_pipe(sides, x, y))
        });
    };
    tile.opening().into_iter().for_each(|side| lay([side; 2]));
    tile.pipe().into_iter().for_each(|pipe| lay(pipe.sides()));
    match (tile, tile.twist(), tile.pipe()) {
        (Tile::End(side), ..) => draw_cup(pixels, square, groove(side), body),
        (Tile::Portal(side), ..) => draw_ring(pixels, square, side, groove(side)),
        (_, Some(Twist::Gem), Some(pipe)) => draw_gem(pixels, square, pipe),
        (_, Some(Twist::Crossing), _) => {
            draw_crossing(pixels, square, [Side::Up, Side::Left].map(groove), body);
        }
        _ => {}
    }
}

/// With a spot in it, so that the end differs from the starter in shape.
fn draw_cup(pixels: &mut Pixels, square: Square, groove: Rgb, body: Rgb) {
    let cup = if square.side >= 7 { square.ball_radius() } else { 0.0 };
    square.shape(pixels, groove, |x, y| square.disc(cup, x.hypot(y)));
    let spot = (f32::from(square.side) / 14.0).max(0.75);
    square.shape(pixels, body.mixed(Rgb::WHITE, 0.65), |x, y| {
        if square.side < 7 { f32::from(x.hypot(y) <= spot) } else { square.disc(spot, x.hypot(y)) }
    });
}

fn draw_free(pixels: &mut Pixels, Square { corner, side, .. }: Square) {
    pixels.fill(corner, 0..side, 0..side, pixels.theme.rgb(Ink::FreeCell));
}

fn draw_body(pixels: &mut Pixels, square: Square, body: Rgb) {
    let (Square { corner, side, .. }, bevel) = (square, square.stroke());
    pixels.fill(corner, 0..side, 0..side, body);
    if side >= 6 && pixels.theme.has_blending() {
        pixels.fill(corner, 0..side, 0..bevel, body.mixed(Rgb::WHITE, 0.2));
        pixels.fill(corner, 0..side, side - bevel..side, body.mixed(Rgb::BLACK, 0.25));
    }
}

fn draw_grain(pixels: &mut Pixels, Square { corner, side, .. }: Square, wood: Rgb) {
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

const TEETH: f32 = 8.0;
/// The least side of a tile on which a round gear can be made out.
const ROUND_GEAR: i16 = 12;

/// Courses of bricks, each offset from the last.
fn draw_wall(pixels: &mut Pixels, square: Square) {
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
fn draw_gear(pixels: &mut Pixels, square: Square, body: Rgb) {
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

fn draw_gem(pixels: &mut Pixels, square: Square, pipe: Pipe) {
    draw_diamond(pixels, square, pipe, pixels.theme.rgb(Ink::Gem), |radius| radius);
    draw_diamond(pixels, square, pipe, Rgb::WHITE, |radius| radius * 0.3);
}

/// The outline that a gem leaves once the ball has taken it.
pub fn draw_setting(pixels: &mut Pixels, square: Square, pipe: Pipe) {
    draw_diamond(pixels, square, pipe, pixels.theme.rgb(Ink::Gem), |radius| radius);
    let rim = f32::from(square.stroke());
    draw_diamond(pixels, square, pipe, pixels.theme.rgb(Ink::Glow), |radius| radius - rim);
}

/// On the middle of the pipe. `size` is given the radius of a gem.
fn draw_diamond(
    pixels: &mut Pixels,
    square: Square,
    pipe: Pipe,
    colour: Rgb,
    size: impl Fn(f32) -> f32,
) {
    let [(ax, ay), (bx, by)] = pipe.sides().map(unit);
    let bend = if square.pipe_width() > 1 { square.half() * (1.0 - FRAC_1_SQRT_2) } else { 0.0 };
    let (across, down) = (((ax + bx) * bend).round(), ((ay + by) * bend).round());
    // A bend must still show round it.
    let radius = size((square.half() * if pipe.is_straight() { 0.6 } else { 0.45 }).max(1.0));
    square.shape(pixels, colour, |x, y| f32::from((x - across).abs() + (y - down).abs() <= radius));
}

/// The level pipe runs over the upright one, between two rails.
fn draw_crossing(pixels: &mut Pixels, square: Square, [upright, level]: [Rgb; 2], body: Rgb) {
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
fn draw_ring(pixels: &mut Pixels, square: Square, side: Side, mouth: Rgb) {
    let (outer, rim) = (square.half() * 0.8, f32::from(square.stroke()));
    let light = pixels.theme.rgb(Ink::Portal).mixed(Rgb::WHITE, 0.75);
    square.shape(pixels, light, |x, y| f32::from(x.hypot(y) <= outer));
    square.shape(pixels, mouth, |x, y| f32::from(x.hypot(y) <= outer - rim * 1.2));
    let radius = f32::from(square.pipe_width()) / 2.0;
    square.shape(pixels, mouth, |x, y| within(radius, square.distance_from_pipe([side; 2], x, y)));
}

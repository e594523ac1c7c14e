//! One tile in pixels, at any size.

use super::scene::Flow;
use super::square::{Square, within};
use super::twist_art;
use crate::app::ui::theme::palette::{Ink, Rgb};
use crate::app::ui::widgets::pixels::Pixels;
use crate::pipes::{Side, Tile, Twist};

pub fn draw(pixels: &mut Pixels, square: Square, tile: Tile, flow: Flow) {
    let (body, groove) = match tile {
        Tile::Free => return draw_free(pixels, square),
        Tile::Wall => return twist_art::draw_wall(pixels, square),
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
        Tile::Cog(_) => twist_art::draw_gear(pixels, square, body),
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
        (Tile::Portal(side), ..) => twist_art::draw_ring(pixels, square, side, groove(side)),
        (_, Some(Twist::Gem), Some(pipe)) => twist_art::draw_gem(pixels, square, pipe),
        (_, Some(Twist::Crossing), _) => {
            twist_art::draw_crossing(pixels, square, [Side::Up, Side::Left].map(groove), body);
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

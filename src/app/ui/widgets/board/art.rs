//! The board as pixel art.

use super::layout::BoardLayout;
use super::scene::{Flow, Grip, Scene, unit};
use super::square::{Square, along, within};
use super::tile_art;
use crate::app::ui::theme::palette::{Ink, Rgb};
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::app::ui::widgets::rounded;
use crate::app::ui::widgets::surface::Surface;
use crate::pipes::{Cell, Passage, Side, Slide, Tile, Twist};

/// The pixels between two tiles.
const GAP: i16 = 1;

struct Canvas {
    pixels: Pixels,
    first_tile: Point,
    pitch: i16,
}

pub fn draw(surface: &mut Surface, layout: &BoardLayout, pitch: i16, scene: &Scene) {
    let first_tile = Point::new(layout.inset().x.cast_signed(), 2 * layout.inset().y.cast_signed());
    let mut canvas =
        Canvas { pixels: Pixels::new(layout.area().as_size(), surface.theme), first_tile, pitch };
    let (settled, path) = scene.settled();

    for (cell, tile) in settled.tiles() {
        let square = canvas.square(cell, (0.0, 0.0));
        tile_art::draw(&mut canvas.pixels, square, tile, Flow::at(cell, &path));
    }
    for &passage in &path {
        canvas.bridge(passage);
    }
    for (cell, pipe) in scene.emptied(&settled) {
        let square = canvas.square(cell, (0.0, 0.0));
        tile_art::draw_setting(&mut canvas.pixels, square, pipe);
    }
    scene.route.iter().for_each(|&passage| canvas.ghost(passage));
    scene.targets.iter().for_each(|&slide| canvas.arrow(scene, slide, Ink::Held));
    if let Some(slide) = scene.hint {
        canvas.arrow(scene, slide, Ink::Good);
        canvas.frame(canvas.square(slide.from(), (0.0, 0.0)), Ink::Good, |_| true);
    }
    if let Some((shift, tile)) = scene.moving() {
        let turns = if let Tile::Cog(_) = tile { shift.quarter_turns() } else { 0.0 };
        let square = Square { turns, ..canvas.square(shift.cell, scene.offset(shift.cell)) };
        tile_art::draw(&mut canvas.pixels, square, tile, Flow::DRY);
    }
    if let Some((passage, share)) = scene.ball(&path) {
        canvas.ball(passage, share);
        if scene.grid[passage.cell].twist() == Some(Twist::Gem) && share > 0.5 {
            canvas.sparks(passage.cell, 2.0 * share - 1.0);
        }
    }
    if let Some((cell, grip)) = scene.cursor {
        let (square, arm) = (canvas.square(cell, scene.offset(cell)), (pitch + 2) / 4);
        match grip {
            Grip::Pointing => {
                canvas.frame(square, Ink::Text, |along| along < arm || along > pitch - arm);
            }
            Grip::Holding => canvas.frame(square, Ink::Held, |_| true),
        }
    }
    surface.render(canvas.pixels, layout.area());
}

impl Canvas {
    fn square(&self, cell: Cell, (across, down): (f32, f32)) -> Square {
        let place =
            |index: u8, offset: f32| rounded((f32::from(index) + offset) * f32::from(self.pitch));
        let corner = self.first_tile.plus(place(cell.column(), across), place(cell.row(), down));
        Square::new(corner, self.pitch - GAP)
    }

    /// Carries the glow across the gap that the ball comes in by.
    fn bridge(&mut self, passage: Passage) {
        let square = self.square(passage.cell, (0.0, 0.0));
        let margin = (square.side - square.pipe_width()) / 2;
        let (pipe, before, after) =
            (margin..square.side - margin, -GAP..0, square.side..self.pitch);
        let (across, down) = match passage.entry {
            Some(Side::Up) => (pipe, before),
            Some(Side::Down) => (pipe, after),
            Some(Side::Left) => (before, pipe),
            Some(Side::Right) => (after, pipe),
            None => return,
        };
        self.pixels.fill(square.corner, across, down, self.pixels.theme.rgb(Ink::Glow));
    }

    /// A thin line where the finished route goes, over whatever lies there now.
    fn ghost(&mut self, passage: Passage) {
        let Some(side) = passage.entry.or(passage.exit) else { return };
        let sides = [side, passage.exit.unwrap_or(side)];
        let (square, colour) =
            (self.square(passage.cell, (0.0, 0.0)), self.pixels.theme.rgb(Ink::Route));
        let radius = f32::from(square.stroke() + (square.side + square.stroke()) % 2) / 2.0;
        square.shape(&mut self.pixels, colour, |x, y| {
            0.8 * within(radius, square.distance_from_pipe(sides, x, y)).min(1.0)
        });
    }

    /// From a gem that the ball has just taken. They are `share` of the way out.
    fn sparks(&mut self, cell: Cell, share: f32) {
        let (square, colour) = (self.square(cell, (0.0, 0.0)), self.pixels.theme.rgb(Ink::Gem));
        let (out, size) = (square.half() * (0.4 + 0.5 * share), f32::from(square.stroke()));
        square.shape(&mut self.pixels, colour, |x, y| {
            f32::from((x.abs() - out).abs() < size && (y.abs() - out).abs() < size)
        });
    }

    /// A triangle in the cell that `slide` leads to.
    fn arrow(&mut self, scene: &Scene, slide: Slide, ink: Ink) {
        let square = self.square(slide.to(), (0.0, 0.0));
        let share = if scene.is_contested(slide) { 9.0 } else { 7.0 };
        let ((dx, dy), reach) = (unit(slide.towards()), (f32::from(square.side) / share).max(1.0));
        let colour = self.pixels.theme.rgb(ink);
        let back = if scene.is_contested(slide) { (square.half() - reach).floor() } else { 0.0 };
        square.shape(&mut self.pixels, colour, |x, y| {
            let (ahead, aside) = (x * dx + y * dy + back, (x * dy - y * dx).abs());
            f32::from(ahead >= -reach && aside <= reach - ahead)
        });
    }

    /// A line in the gap around a tile, on those pixels of each side that `is_drawn` picks.
    fn frame(&mut self, square: Square, ink: Ink, is_drawn: impl Fn(i16) -> bool) {
        let (colour, corner, last) =
            (self.pixels.theme.rgb(ink), square.corner.plus(-GAP, -GAP), self.pitch);
        for along in (0..=last).filter(|&along| is_drawn(along)) {
            for (x, y) in [(along, 0), (along, last), (0, along), (last, along)] {
                self.pixels.blend(corner.plus(x, y), colour, 1.0);
            }
        }
    }

    fn ball(&mut self, passage: Passage, share: f32) {
        let tile = self.square(passage.cell, (0.0, 0.0));
        // It overhangs its tile as it crosses to the next.
        let square = Square::new(tile.corner.plus(-tile.side, -tile.side), 3 * tile.side);
        // In the middle of a portal it stays where it is, and shrinks away or grows.
        let way = if share < 0.5 { passage.entry } else { passage.exit };
        let (share, size) =
            if way.is_some() { (share, 1.0) } else { (0.5, 1.0 - (2.0 * share - 1.0).abs()) };
        let (across, down) = along(passage, share);
        let half = f32::from(self.pitch) / 2.0;
        let (radius, gold) = (tile.ball_radius() * size, self.pixels.theme.rgb(Ink::Ball));
        let mut disc = |colour, radius: f32, lift: f32| {
            // On whole pixels, so that it keeps its shape as it rolls.
            let (centre_x, centre_y) =
                ((across * half - lift).round(), (down * half - lift).round());
            square.shape(&mut self.pixels, colour, |x, y| {
                tile.disc(radius, (x - centre_x).hypot(y - centre_y))
            });
        };
        if radius < 2.0 {
            return disc(gold, radius, 0.0);
        }
        disc(gold.mixed(Rgb::hex(0x00c0_4000), 0.4), radius, 0.0);
        disc(gold, radius * 0.72, radius * 0.12);
        disc(gold.mixed(Rgb::WHITE, 0.75), radius * 0.25, radius * 0.35);
    }
}

//! The board as a line drawing, in which every kind of tile has a shape of its own.
//!
//! ```text
//! ┏■━━━■┓┌─────┐       ┏■━║━■┓
//! ┃  S━━━│░░░░░│   ·   ┃  ╚═══    starter, plain, free, bolted
//! ┗■━━━■┛└─────┘       ┗■━━━■┛
//! ```

use ratatui::layout::{Margin, Offset, Position, Rect};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Fill};

use super::layout::BoardLayout;
use super::scene::{Flow, Grip, Scene, unit};
use super::symbols::{self, GEM, arrow};
use crate::app::settings::ThemeName;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::rounded;
use crate::app::ui::widgets::surface::Surface;
use crate::pipes::{Cell, Passage, Side, Slide, Tile, Twist};

/// A cog's frame.
const TEETH: border::Set<'_> = border::Set {
    vertical_left: "┤",
    vertical_right: "├",
    horizontal_top: "┴",
    horizontal_bottom: "┬",
    ..border::ROUNDED
};

pub fn draw(surface: &mut Surface, layout: &BoardLayout, scene: &Scene) {
    let (settled, path) = scene.settled();
    let shifted = |cell: Cell| {
        let (tile, (across, down)) = (layout.tile(cell), scene.offset(cell));
        let cells = |share: f32, size: u16| i32::from(rounded(share * f32::from(size)));
        tile.offset(Offset::new(cells(across, tile.width), cells(down, tile.height)))
    };

    for (cell, tile) in settled.tiles() {
        draw_tile(surface, layout.tile(cell), tile, Flow::at(cell, &path));
    }
    for (cell, _) in scene.emptied(&settled) {
        let tile = layout.tile(cell);
        let at = if tile.height > 1 { middle(tile) } else { tile.as_position() };
        surface.symbol('◊', Tone::Bold(Ink::Gem), at);
    }
    scene
        .route
        .iter()
        .for_each(|&it| draw_ghost(surface, layout.tile(it.cell), it, settled[it.cell]));
    scene.targets.iter().for_each(|&slide| draw_arrow(surface, layout, scene, slide, Tone::Gold));
    if let Some(slide) = scene.hint {
        draw_arrow(surface, layout, scene, slide, Tone::Inverse(Ink::Good));
        draw_corners(surface, layout.tile(slide.from()), '?', Tone::Good);
    }
    if let Some((shift, tile)) = scene.moving() {
        let tile = if shift.quarter_turns().abs() > 0.5 { tile.slid(shift.towards) } else { tile };
        draw_tile(surface, shifted(shift.cell), tile, Flow::DRY);
    }
    // At rest the ball would hide the starter's letter.
    if let Some((passage, share)) = scene.ball(&path).filter(|_| scene.roll > 0.0) {
        let side = if share < 0.5 { passage.entry } else { passage.exit };
        let at =
            side.map(|side| outwards(layout.tile(passage.cell), side, (2.0 * share - 1.0).abs()));
        surface.symbol('●', Tone::Bold(Ink::Ball), at.unwrap_or(middle(layout.tile(passage.cell))));
    }
    if let Some((cell, grip)) = scene.cursor {
        draw_cursor(surface, shifted(cell), grip);
    }
}

pub fn draw_tile(surface: &mut Surface, area: Rect, tile: Tile, flow: Flow) {
    surface.clear(area, Ink::Background);
    let ink = match tile {
        Tile::Free => Ink::Dim,
        Tile::Plain | Tile::Pipe(_) | Tile::Gem(_) | Tile::Crossing => Ink::Wood,
        Tile::Bolted(_) | Tile::BoltedGem(_) | Tile::BoltedCrossing => Ink::Steel,
        Tile::Wall => Ink::Brick,
        Tile::Cog(_) => Ink::Cog,
        Tile::Portal(_) => Ink::Portal,
        Tile::Starter(_) => Ink::Starter,
        Tile::End(_) => Ink::End,
    };
    let (is_boxed, style) = (area.height > 1, surface.theme.style(Tone::Thin(ink)));
    let inside = area.inner(Margin::new(1, is_boxed.into()));
    if !is_boxed {
        let (left, right) = symbols::brackets(tile);
        let left_tone = if left == GEM { Tone::Bold(Ink::Gem) } else { Tone::Thin(ink) };
        surface.symbol(left, left_tone, area.as_position());
        surface.symbol(right, Tone::Thin(ink), Position::new(area.right() - 1, area.y));
    } else if !matches!(tile, Tile::Free | Tile::Wall) {
        let border = match tile {
            Tile::Cog(_) => TEETH,
            // In ASCII, the stand-ins for heavy lines mean pipes.
            _ if tile.is_movable() || surface.theme.name() == ThemeName::Ascii => border::PLAIN,
            _ => border::THICK,
        };
        surface.render(Block::bordered().border_set(border).border_style(style), area);
        if !tile.is_movable() {
            let inset = u16::from(area.height > 3);
            draw_corners(surface, area.inner(Margin::new(1 + inset, inset)), '■', Tone::Bold(ink));
        }
    }
    if let Some(filling) = symbols::filling(tile) {
        let covered = if tile == Tile::Wall { area } else { inside };
        return surface.render(Fill::new(filling.to_string()).style(style), covered);
    }

    let pipe_tone = |surface: &Surface, is_glowing| {
        solid(surface, if is_glowing { Tone::Bold(Ink::Glow) } else { Tone::Plain })
    };
    let (reach, centre) = (if is_boxed { area } else { inside }, middle(area));
    for side in symbols::openings(tile) {
        let (symbol, tone) = (symbols::arm(side, flow), pipe_tone(surface, flow.has(side)));
        arm(reach, side).positions().for_each(|at| surface.symbol(symbol, tone, at));
    }
    let (symbol, pipe_tone) = (symbols::centre(tile, flow), pipe_tone(surface, flow != Flow::DRY));
    if let Some(side) = tile.opening() {
        // The opposite of its pipe, to stand out from it.
        let tone =
            if matches!(pipe_tone, Tone::Inverse(_)) { Tone::Strong } else { Tone::Inverse(ink) };
        surface.symbol(symbol, tone, centre);
        if !is_boxed {
            // One row has no room for a pipe that goes up or down.
            surface.symbol(arrow(side), Tone::Bold(ink), Position::new(centre.x + 1, centre.y));
        }
    } else if is_boxed && tile.twist() == Some(Twist::Gem) {
        surface.symbol(GEM, Tone::Bold(Ink::Gem), centre);
    } else {
        surface.symbol(
            symbol,
            if tile == Tile::Free { Tone::Thin(ink) } else { pipe_tone },
            centre,
        );
    }
}

/// The cells from the middle of `area` to its edge on `side`.
fn arm(area: Rect, side: Side) -> Rect {
    let (edge, centre) = (outwards(area, side, 1.0), middle(area));
    Rect::new(edge.x, edge.y, 1, 1).union(Rect::new(centre.x, centre.y, 1, 1))
}

/// A band where the finished route goes, along any pipe that is there and dotted elsewhere.
fn draw_ghost(surface: &mut Surface, area: Rect, passage: Passage, tile: Tile) {
    // In ASCII, reverse video already means a pipe.
    let is_ascii = surface.theme.name() == ThemeName::Ascii;
    if area.height == 1 {
        let before = Position::new(middle(area).x - 1, area.y);
        return surface.symbol('•', Tone::Bold(Ink::Good), before);
    }
    for side in [passage.entry, passage.exit].into_iter().flatten() {
        let (symbol, tone) = match (symbols::openings(tile).contains(&side), is_ascii) {
            (true, false) => (symbols::arm(side, Flow::DRY), Tone::Inverse(Ink::Good)),
            (false, true) => ('•', Tone::Bold(Ink::Good)),
            _ => ('•', Tone::Inverse(Ink::Good)),
        };
        let band = arm(area, side).positions().filter(|&at| at != middle(area));
        band.for_each(|at| surface.symbol(symbol, tone, at));
    }
}

/// ASCII has no solid shapes, so reverse video sets pipes and the cursor apart from the frames.
fn solid(surface: &Surface, tone: Tone) -> Tone {
    if surface.theme.name() == ThemeName::Ascii { Tone::Inverse(Ink::Text) } else { tone }
}

fn draw_cursor(surface: &mut Surface, area: Rect, grip: Grip) {
    let (ends, tone) = match grip {
        Grip::Pointing => (['►', '◄'], Tone::Strong),
        Grip::Holding => (['█', '█'], Tone::Bold(Ink::Held)),
    };
    let tone = solid(surface, tone);
    if area.height == 1 {
        surface.symbol(ends[0], tone, area.as_position());
        surface.symbol(ends[1], tone, Position::new(area.right() - 1, area.y));
    } else {
        // Brackets at the corners, or to hold it, all round but for where pipes leave.
        let (centre, inside) = (middle(area), area.inner(Margin::new(1, 1)));
        let gap = if grip == Grip::Pointing { area.width / 5 } else { 0 };
        let is_clear =
            |at: &Position| at.x.abs_diff(centre.x) > gap && at.y.abs_diff(centre.y) > gap / 3;
        let rim = area.positions().filter(|&at| !inside.contains(at)).filter(is_clear);
        rim.for_each(|at| surface.symbol('█', tone, at));
    }
}

fn draw_corners(surface: &mut Surface, area: Rect, symbol: char, tone: Tone) {
    for x in [area.x, area.right() - 1] {
        for y in [area.y, area.bottom() - 1] {
            surface.symbol(symbol, tone, Position::new(x, y));
        }
    }
}

fn draw_arrow(
    surface: &mut Surface,
    layout: &BoardLayout,
    scene: &Scene,
    slide: Slide,
    tone: Tone,
) {
    let (tile, from) = (layout.tile(slide.to()), slide.towards().opposite());
    let at = match from {
        _ if !scene.is_contested(slide) => middle(tile),
        // One row has no upper and lower edge to tell these two apart.
        Side::Down if tile.height == 1 => middle(tile) + Offset::new(1, 0),
        _ => outwards(tile, from, 1.0),
    };
    surface.symbol(arrow(slide.towards()), tone, at);
}

const fn middle(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, area.y + area.height / 2)
}

/// `share` of the way from the middle of `area` to its edge on `side`.
fn outwards(area: Rect, side: Side, share: f32) -> Position {
    let ((dx, dy), centre) = (unit(side), middle(area));
    let moved = |from: u16, step: f32, size: u16| {
        from.saturating_add_signed(rounded(step * share * f32::from(size / 2)))
    };
    Position::new(moved(centre.x, dx, area.width), moved(centre.y, dy, area.height))
}

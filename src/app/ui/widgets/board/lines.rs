//! The board as a line drawing, in which every kind of tile has a shape of its own.
//!
//! ```text
//! ┌o───o┐┌─────┐       ┌o─║─o┐
//! │  S━━━│░░░░░│   ·   │  ╚═══    starter, plain, free, bolted
//! └o───o┘└─────┘       └o───o┘
//! ```

use ratatui::layout::{Margin, Offset, Position, Rect};
use ratatui::widgets::{Block, Fill};

use super::BoardLayout;
use super::scene::{Grip, Scene, unit};
use super::tile_art::Flow;
use crate::app::ui::theme::{Ink, ThemeName, Tone};
use crate::app::ui::widgets::{Surface, rounded};
use crate::pipes::{Cell, Grid, Pipe, Side, Slide, Tile};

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
    scene.targets.iter().for_each(|&slide| draw_arrow(surface, layout, slide, Tone::Gold));
    if let Some(slide) = scene.hint {
        draw_arrow(surface, layout, slide, Tone::Inverse(Ink::Good));
        draw_corners(surface, layout.tile(slide.from()), '?', Tone::Good);
    }
    if let Some((cell, tile)) = scene.moving() {
        draw_tile(surface, shifted(cell), tile, Flow::Dry);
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

/// A board in plain text, for the command line.
pub fn sketch(grid: &Grid) -> Vec<String> {
    let tile_text = |tile: Tile| -> String {
        let (left, right) = brackets(tile);
        let inner = match tile {
            Tile::Starter(side) | Tile::End(side) => [centre_symbol(tile, Flow::Dry), arrow(side)],
            _ => [
                centre_symbol(tile, Flow::Dry),
                if openings(tile).contains(&Side::Right) { '═' } else { ' ' },
            ],
        };
        let before =
            if tile.pipe().is_some() && openings(tile).contains(&Side::Left) { '═' } else { ' ' };
        let plain = |symbol| if tile == Tile::Plain { '░' } else { symbol };
        [left, plain(before), inner[0], plain(inner[1]), right].into_iter().collect()
    };
    let tiles: Vec<_> = grid.tiles().map(|(_, tile)| tile_text(tile)).collect();
    tiles.chunks(grid.size().get().into()).map(<[String]>::concat).collect()
}

fn draw_tile(surface: &mut Surface, area: Rect, tile: Tile, flow: Flow) {
    surface.clear(area, Ink::Background);
    let ink = match tile {
        Tile::Free => Ink::Dim,
        Tile::Plain | Tile::Pipe(_) => Ink::Wood,
        Tile::Bolted(_) => Ink::Steel,
        Tile::Starter(_) => Ink::Starter,
        Tile::End(_) => Ink::End,
    };
    let is_boxed = area.height > 1;
    let inside = area.inner(Margin::new(1, is_boxed.into()));
    if !is_boxed {
        let (left, right) = brackets(tile);
        surface.symbol(left, Tone::Thin(ink), area.as_position());
        surface.symbol(right, Tone::Thin(ink), Position::new(area.right() - 1, area.y));
    } else if tile != Tile::Free {
        surface.render(Block::bordered().border_style(surface.theme.style(Tone::Thin(ink))), area);
        if !tile.is_movable() {
            draw_corners(surface, area.inner(Margin::new(1, 0)), 'o', Tone::Bold(ink));
        }
    }
    if tile == Tile::Plain {
        surface.render(Fill::new("░").style(surface.theme.style(Tone::Thin(ink))), inside);
    }

    let pipe_tone = if flow == Flow::Glowing { Tone::Bold(Ink::Glow) } else { Tone::Plain };
    let pipe_tone = solid(surface, pipe_tone);
    let (reach, centre) = (if is_boxed { area } else { inside }, middle(area));
    for side in openings(tile) {
        let straight =
            pipe_symbol(Pipe::joining(side, side.opposite()).unwrap_or(Pipe::Vertical), flow);
        let edge = outwards(reach, side, 1.0);
        let arm = Rect::new(edge.x, edge.y, 1, 1).union(Rect::new(centre.x, centre.y, 1, 1));
        arm.positions().for_each(|at| surface.symbol(straight, pipe_tone, at));
    }
    match tile {
        Tile::Starter(side) | Tile::End(side) => {
            // The opposite of its pipe, to stand out from it.
            let tone = if matches!(pipe_tone, Tone::Inverse(_)) {
                Tone::Strong
            } else {
                Tone::Inverse(ink)
            };
            surface.symbol(centre_symbol(tile, flow), tone, centre);
            if !is_boxed {
                // One row has no room for a pipe that goes up or down.
                surface.symbol(arrow(side), Tone::Bold(ink), Position::new(centre.x + 1, centre.y));
            }
        }
        Tile::Free | Tile::Plain => {
            surface.symbol(centre_symbol(tile, flow), Tone::Thin(ink), centre);
        }
        Tile::Pipe(_) | Tile::Bolted(_) => {
            surface.symbol(centre_symbol(tile, flow), pipe_tone, centre);
        }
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
    } else if grip == Grip::Pointing {
        draw_corners(surface, area, '█', tone);
    } else {
        // All round, but for where pipes leave.
        let centre = middle(area);
        let inside = area.inner(Margin::new(1, 1));
        let is_rim = |at: &Position| !inside.contains(*at) && at.x != centre.x && at.y != centre.y;
        area.positions().filter(is_rim).for_each(|at| surface.symbol('█', tone, at));
    }
}

fn draw_corners(surface: &mut Surface, area: Rect, symbol: char, tone: Tone) {
    for x in [area.x, area.right() - 1] {
        for y in [area.y, area.bottom() - 1] {
            surface.symbol(symbol, tone, Position::new(x, y));
        }
    }
}

fn draw_arrow(surface: &mut Surface, layout: &BoardLayout, slide: Slide, tone: Tone) {
    surface.symbol(arrow(slide.towards()), tone, middle(layout.tile(slide.to())));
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

fn openings(tile: Tile) -> Vec<Side> {
    match tile {
        Tile::Starter(side) | Tile::End(side) => vec![side],
        Tile::Pipe(pipe) | Tile::Bolted(pipe) => pipe.sides().to_vec(),
        Tile::Free | Tile::Plain => Vec::new(),
    }
}

/// The edges of a tile that is one row high.
const fn brackets(tile: Tile) -> (char, char) {
    match tile {
        Tile::Free => (' ', ' '),
        Tile::Plain | Tile::Pipe(_) => ('[', ']'),
        Tile::Bolted(_) | Tile::Starter(_) | Tile::End(_) => ('{', '}'),
    }
}

const fn centre_symbol(tile: Tile, flow: Flow) -> char {
    match tile {
        Tile::Free => '·',
        Tile::Plain => '░',
        Tile::Pipe(pipe) | Tile::Bolted(pipe) => pipe_symbol(pipe, flow),
        Tile::Starter(_) => 'S',
        Tile::End(_) => 'E',
    }
}

const fn pipe_symbol(pipe: Pipe, flow: Flow) -> char {
    let (dry, glowing) = match pipe {
        Pipe::Vertical => ('║', '┃'),
        Pipe::Horizontal => ('═', '━'),
        Pipe::UpLeft => ('╝', '┛'),
        Pipe::UpRight => ('╚', '┗'),
        Pipe::DownLeft => ('╗', '┓'),
        Pipe::DownRight => ('╔', '┏'),
    };
    if matches!(flow, Flow::Glowing) { glowing } else { dry }
}

const fn arrow(side: Side) -> char {
    match side {
        Side::Up => '▲',
        Side::Right => '►',
        Side::Down => '▼',
        Side::Left => '◄',
    }
}

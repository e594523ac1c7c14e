//! The characters that stand for each tile, on screen and on the command line.

use super::scene::Flow;
use crate::pipes::{Grid, Pipe, Side, Tile, Twist};

pub const GEM: char = '◆';

/// A board in plain text with its rows and columns numbered, for the command line.
pub fn sketch(grid: &Grid) -> Vec<String> {
    let tile_text = |tile: Tile| -> String {
        let (left, right) = brackets(tile);
        let arm = |side| match filling(tile) {
            Some(filling) => filling,
            None if tile.opening().is_none() && openings(tile).contains(&side) => '═',
            None => ' ',
        };
        let after = tile.opening().map_or(arm(Side::Right), arrow);
        [left, arm(Side::Left), centre(tile, Flow::DRY), after, right].into_iter().collect()
    };
    let tiles: Vec<_> = grid.tiles().map(|(_, tile)| tile_text(tile)).collect();
    let columns = (1..=grid.size().get()).map(|column| format!("{column:>5}"));
    let rows = (1..).zip(tiles.chunks(grid.size().get().into()));
    let rows = rows.map(|(row, tiles): (u8, _)| format!("{row} {}", tiles.concat()));
    [columns.collect()].into_iter().chain(rows).collect()
}

pub fn openings(tile: Tile) -> Vec<Side> {
    match tile {
        Tile::Crossing | Tile::BoltedCrossing => Side::ALL.to_vec(),
        _ => tile.pipe().into_iter().flat_map(Pipe::sides).chain(tile.opening()).collect(),
    }
}

/// The edges of a tile that is one row high.
pub fn brackets(tile: Tile) -> (char, char) {
    let (left, right) = match tile {
        Tile::Free => (' ', ' '),
        Tile::Wall => ('▓', '▓'),
        Tile::Cog(_) => ('(', ')'),
        _ if tile.is_movable() => ('[', ']'),
        _ => ('{', '}'),
    };
    (if tile.twist() == Some(Twist::Gem) { GEM } else { left }, right)
}

/// What a tile without a pipe is covered in.
pub const fn filling(tile: Tile) -> Option<char> {
    match tile {
        Tile::Plain => Some('░'),
        Tile::Wall => Some('▓'),
        _ => None,
    }
}

pub fn centre(tile: Tile, flow: Flow) -> char {
    let is_glowing = flow != Flow::DRY;
    match tile {
        Tile::Free => '·',
        Tile::Plain => '░',
        Tile::Wall => '▓',
        Tile::Pipe(it) | Tile::Bolted(it) | Tile::Gem(it) | Tile::BoltedGem(it) | Tile::Cog(it) => {
            pipe(it)[usize::from(is_glowing)]
        }
        Tile::Crossing | Tile::BoltedCrossing => {
            if is_glowing {
                '╋'
            } else {
                '╬'
            }
        }
        Tile::Starter(_) => 'S',
        Tile::End(_) => 'E',
        Tile::Portal(_) => 'P',
    }
}

/// On the way from the centre to `side`.
pub fn arm(side: Side, flow: Flow) -> char {
    pipe(Pipe::joining(side, side.opposite()).unwrap_or(Pipe::Vertical))
        [usize::from(flow.has(side))]
}

/// Dry, and glowing.
const fn pipe(pipe: Pipe) -> [char; 2] {
    match pipe {
        Pipe::Vertical => ['║', '┃'],
        Pipe::Horizontal => ['═', '━'],
        Pipe::UpLeft => ['╝', '┛'],
        Pipe::UpRight => ['╚', '┗'],
        Pipe::DownLeft => ['╗', '┓'],
        Pipe::DownRight => ['╔', '┏'],
    }
}

pub const fn arrow(side: Side) -> char {
    match side {
        Side::Up => '▲',
        Side::Right => '►',
        Side::Down => '▼',
        Side::Left => '◄',
    }
}

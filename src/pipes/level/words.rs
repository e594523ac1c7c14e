//! The words that level files use for tiles.

use std::fmt;

use crate::lines::is_word;
use crate::pipes::{Cell, Pipe, Side, Size, Tile};

/// A cell's number in reading order, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Id(pub usize);

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The second field of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TileType {
    Starter,
    End,
    Empty,
    Pipe,
    PipeStatic,
    Wall,
    PipeGem,
    PipeStaticGem,
    PipeCog,
    Portal,
}

/// A tile as a record gives it. Where a starter or end opens can depend on its cell.
#[derive(Clone, Copy, Debug)]
pub(super) enum Described {
    Starter(Opening),
    End(Opening),
    Other(Tile),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Opening {
    /// This side, or the opposite one where this is the board's edge.
    Inward(Side),
    Outright(Side),
}

// In each table, the first word that fits a tile is the one that gets written.
const TYPES: [(&str, TileType); 10] = [
    ("Starter", TileType::Starter),
    ("End", TileType::End),
    ("Empty", TileType::Empty),
    ("Pipe", TileType::Pipe),
    ("PipeStatic", TileType::PipeStatic),
    ("Wall", TileType::Wall),
    ("PipeGem", TileType::PipeGem),
    ("PipeStaticGem", TileType::PipeStaticGem),
    ("PipeCog", TileType::PipeCog),
    ("Portal", TileType::Portal),
];
const CROSS: &str = "Cross";
const NONE: &str = "none";
const OPENINGS: [(&str, Opening); 8] = [
    ("Vertical", Opening::Inward(Side::Down)),
    ("Horizontal", Opening::Inward(Side::Left)),
    ("Up", Opening::Outright(Side::Up)),
    ("Down", Opening::Outright(Side::Down)),
    ("Left", Opening::Outright(Side::Left)),
    ("Right", Opening::Outright(Side::Right)),
    ("VerticalI", Opening::Outright(Side::Up)),
    ("HorizontalI", Opening::Outright(Side::Right)),
];
const EMPTIES: [(&str, Tile); 2] = [("Free", Tile::Free), (NONE, Tile::Plain)];
const PIPES: [(&str, Pipe); 8] = [
    ("Vertical", Pipe::Vertical),
    ("Horizontal", Pipe::Horizontal),
    ("00", Pipe::UpLeft),
    ("01", Pipe::UpRight),
    ("10", Pipe::DownLeft),
    ("11", Pipe::DownRight),
    // Spreadsheets drop the leading zero.
    ("0", Pipe::UpLeft),
    ("1", Pipe::UpRight),
];

fn meaning<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(known, _)| is_word(word, known)).map(|&(_, meaning)| meaning)
}

fn word<T: Copy>(table: &[(&'static str, T)], fits: impl Fn(T) -> bool) -> &'static str {
    table.iter().find(|&&(_, meaning)| fits(meaning)).map_or("", |&(word, _)| word)
}

impl TileType {
    pub(super) fn parse(word: &str) -> Option<Self> {
        meaning(&TYPES, word)
    }

    /// Whether the original game has it. The others are words that a title may well hold.
    pub(super) const fn is_original(self) -> bool {
        matches!(self, Self::Starter | Self::End | Self::Empty | Self::Pipe | Self::PipeStatic)
    }

    pub(super) fn with_property(self, property: &str) -> Option<Described> {
        let shaped = |tile: fn(Pipe) -> Tile| meaning(&PIPES, property).map(tile);
        let tile = match self {
            Self::Starter => return meaning(&OPENINGS, property).map(Described::Starter),
            Self::End => return meaning(&OPENINGS, property).map(Described::End),
            Self::Empty => meaning(&EMPTIES, property),
            Self::Pipe => shaped(Tile::Pipe).or(meaning(&[(CROSS, Tile::Crossing)], property)),
            Self::PipeStatic => {
                shaped(Tile::Bolted).or(meaning(&[(CROSS, Tile::BoltedCrossing)], property))
            }
            Self::Wall => meaning(&[(NONE, Tile::Wall)], property),
            Self::PipeGem => shaped(Tile::Gem),
            Self::PipeStaticGem => shaped(Tile::BoltedGem),
            Self::PipeCog => shaped(Tile::Cog),
            Self::Portal => {
                meaning(&OPENINGS, property).and_then(Opening::outright).map(Tile::Portal)
            }
        };
        tile.map(Described::Other)
    }

    pub(super) const fn expected_properties(self) -> &'static str {
        match self {
            Self::Starter | Self::End => "Vertical, Horizontal, Up, Down, Left or Right",
            Self::Empty => "Free or none",
            Self::Pipe | Self::PipeStatic => "Vertical, Horizontal, 00, 01, 10 or 11 (or Cross)",
            Self::PipeGem | Self::PipeStaticGem | Self::PipeCog => {
                "Vertical, Horizontal, 00, 01, 10 or 11"
            }
            Self::Wall => NONE,
            Self::Portal => "Up, Down, Left or Right",
        }
    }
}

impl fmt::Display for TileType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(word(&TYPES, |tile_type| tile_type == *self))
    }
}

impl Opening {
    const fn outright(self) -> Option<Side> {
        if let Self::Outright(side) = self { Some(side) } else { None }
    }

    fn side(self, cell: Cell, size: Size) -> Side {
        match self {
            Self::Inward(side) if cell.neighbour(side, size).is_none() => side.opposite(),
            Self::Inward(side) | Self::Outright(side) => side,
        }
    }
}

impl Described {
    pub(super) fn at(self, cell: Cell, size: Size) -> Tile {
        match self {
            Self::Starter(opening) => Tile::Starter(opening.side(cell, size)),
            Self::End(opening) => Tile::End(opening.side(cell, size)),
            Self::Other(tile) => tile,
        }
    }
}

pub(super) fn is_property(word: &str) -> bool {
    TYPES.iter().any(|(_, tile_type)| tile_type.with_property(word).is_some())
}

/// Whether the original assignment has words for `tile` in `cell`.
pub(super) fn is_original(tile: Tile, cell: Cell, size: Size) -> bool {
    match tile {
        Tile::Starter(side) | Tile::End(side) => OPENINGS
            .iter()
            .any(|(_, opening)| opening.outright().is_none() && opening.side(cell, size) == side),
        Tile::Bolted(pipe) => pipe.is_straight(),
        tile => tile.twist().is_none(),
    }
}

/// The type and property that say `tile` in `cell`.
pub(super) fn describe(tile: Tile, cell: Cell, size: Size) -> (TileType, &'static str) {
    let opening = |side| word(&OPENINGS, |opening| opening.side(cell, size) == side);
    let shape = |pipe| word(&PIPES, |known| known == pipe);
    match tile {
        Tile::Starter(side) => (TileType::Starter, opening(side)),
        Tile::End(side) => (TileType::End, opening(side)),
        Tile::Free | Tile::Plain => (TileType::Empty, word(&EMPTIES, |known| known == tile)),
        Tile::Pipe(pipe) => (TileType::Pipe, shape(pipe)),
        Tile::Bolted(pipe) => (TileType::PipeStatic, shape(pipe)),
        Tile::Wall => (TileType::Wall, NONE),
        Tile::Gem(pipe) => (TileType::PipeGem, shape(pipe)),
        Tile::BoltedGem(pipe) => (TileType::PipeStaticGem, shape(pipe)),
        Tile::Crossing => (TileType::Pipe, CROSS),
        Tile::BoltedCrossing => (TileType::PipeStatic, CROSS),
        Tile::Cog(pipe) => (TileType::PipeCog, shape(pipe)),
        Tile::Portal(side) => (TileType::Portal, word(&OPENINGS, |it| it.outright() == Some(side))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_has_words_that_read_back_in_every_cell() {
        let size = Size::SMALLEST;
        for (tile, cell) in Tile::all().flat_map(|tile| size.cells().map(move |cell| (tile, cell)))
        {
            let (tile_type, property) = describe(tile, cell, size);
            let read = TileType::parse(&tile_type.to_string()).unwrap().with_property(property);
            assert_eq!(read.map(|described| described.at(cell, size)), Some(tile));
        }
    }
}

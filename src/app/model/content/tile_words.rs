//! Tiles in words, for a handout's legend and for a screen reader.

use std::mem::discriminant;

use crate::pipes::{Board, Pipe, Side, Tile};

/// A sample of each kind of tile, with its name and its rule.
const LEGEND: [(Tile, &str, &str); 11] = [
    (Tile::Starter(Side::Right), "Starter", "never moves"),
    (Tile::End(Side::Left), "End", "never moves"),
    (Tile::Pipe(Pipe::UpRight), "Pipe", "slides"),
    (Tile::Plain, "Plain tile", "slides"),
    (Tile::Free, "Free cell", "a gap"),
    (Tile::Bolted(Pipe::Horizontal), "Bolted", "never moves"),
    (Tile::Wall, "Wall", "never moves"),
    (Tile::Gem(Pipe::Horizontal), "Gem", "must be on the route"),
    (Tile::Crossing, "Crossing", "go straight through"),
    (Tile::Portal(Side::Left), "Portal", "leads to the other"),
    (
        Tile::Cog(Pipe::UpRight),
        "Cog",
        "turns as it slides: clockwise going right or down, anticlockwise going left or up",
    ),
];

/// Of the kinds of tile that `boards` have.
pub fn legend(boards: &[&Board]) -> impl Iterator<Item = (Tile, &'static str, &'static str)> {
    let explains = |sample: Tile, tile: Tile| match sample {
        Tile::Bolted(_) => is_bolted(tile),
        _ if sample.twist().is_some() => sample.twist() == tile.twist(),
        _ => discriminant(&sample) == discriminant(&tile),
    };
    let tiles = || boards.iter().flat_map(|board| board.grid().tiles());
    LEGEND.into_iter().filter(move |&(sample, ..)| tiles().any(|(_, tile)| explains(sample, tile)))
}

pub const fn is_bolted(tile: Tile) -> bool {
    matches!(tile, Tile::Bolted(_) | Tile::BoltedGem(_) | Tile::BoltedCrossing)
}

/// Such as "bolted pipe up-right".
pub fn described(tile: Tile) -> String {
    let kind = match tile {
        Tile::Free => "free",
        Tile::Plain => "plain",
        Tile::Wall => "wall",
        Tile::Starter(_) => "starter",
        Tile::End(_) => "end",
        Tile::Portal(_) => "portal",
        Tile::Pipe(_) | Tile::Bolted(_) => "pipe",
        Tile::Gem(_) | Tile::BoltedGem(_) => "gem pipe",
        Tile::Crossing | Tile::BoltedCrossing => "crossing",
        Tile::Cog(_) => "cog",
    };
    let sides = tile.pipe().map(|pipe| format!(" {}-{}", pipe.sides()[0], pipe.sides()[1]));
    let sides = sides.or(tile.opening().map(|side| format!(" open {side}"))).unwrap_or_default();
    format!("{}{kind}{sides}", if is_bolted(tile) { "bolted " } else { "" })
}

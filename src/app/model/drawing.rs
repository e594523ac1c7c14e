//! A level or a puzzle as the editor has it, playable or not.

mod stacks;
mod tiles;

use std::fmt;
use std::str::FromStr;

pub use stacks::{Pile, StackDrawing};
pub use tiles::TileDrawing;

use super::challenge::Challenge;
use super::code::Code;
use crate::app::text::capitalised;
use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;

/// Its default is blank.
pub trait Drawing: Clone + Default + PartialEq + Into<AnyDrawing> + 'static {
    type Start: Challenge;

    /// `None` for a drawing of the other game.
    fn of(any: &AnyDrawing) -> Option<Self>;

    /// Or else why it cannot be played yet.
    fn start(&self) -> Result<Self::Start, String>;
}

/// It displays as, and parses from, a code that need not be valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyDrawing {
    Tiles(TileDrawing),
    Stacks(Box<StackDrawing>),
}

impl AnyDrawing {
    /// A blank one for the same game.
    #[must_use]
    pub fn blanked(&self) -> Self {
        match self {
            Self::Tiles(_) => TileDrawing::default().into(),
            Self::Stacks(_) => StackDrawing::default().into(),
        }
    }

    pub const fn noun(&self) -> &'static str {
        if matches!(self, Self::Tiles(_)) { "level" } else { "puzzle" }
    }
}

impl Drawing for TileDrawing {
    type Start = Board;

    fn of(any: &AnyDrawing) -> Option<Self> {
        if let AnyDrawing::Tiles(tiles) = any { Some(*tiles) } else { None }
    }

    fn start(&self) -> Result<Self::Start, String> {
        Board::new(self.0).map_err(|why| format!("The level has {why}"))
    }
}

impl Drawing for StackDrawing {
    type Start = Puzzle;

    fn of(any: &AnyDrawing) -> Option<Self> {
        if let AnyDrawing::Stacks(stacks) = any { Some((**stacks).clone()) } else { None }
    }

    fn start(&self) -> Result<Self::Start, String> {
        Puzzle::new(self.stacks.clone(), &self.hand).map_err(capitalised)
    }
}

impl From<TileDrawing> for AnyDrawing {
    fn from(tiles: TileDrawing) -> Self {
        Self::Tiles(tiles)
    }
}

impl From<StackDrawing> for AnyDrawing {
    fn from(stacks: StackDrawing) -> Self {
        Self::Stacks(Box::new(stacks))
    }
}

impl From<&Code> for AnyDrawing {
    fn from(code: &Code) -> Self {
        match code {
            Code::Level(board) => TileDrawing(*board.grid()).into(),
            Code::Puzzle(puzzle) => {
                StackDrawing { stacks: puzzle.stacks().clone(), hand: puzzle.hand().to_vec() }
                    .into()
            }
        }
    }
}

impl fmt::Display for AnyDrawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tiles(tiles) => tiles.0.fmt(f),
            Self::Stacks(stacks) => stacks.fmt(f),
        }
    }
}

#[derive(Debug)]
pub struct NoDrawing;

impl FromStr for AnyDrawing {
    type Err = NoDrawing;

    fn from_str(code: &str) -> Result<Self, NoDrawing> {
        let tiles = code.parse().ok().map(|grid| TileDrawing(grid).into());
        tiles.or_else(|| StackDrawing::read(code).map(Self::from)).ok_or(NoDrawing)
    }
}

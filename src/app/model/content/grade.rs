//! The grades of free play, and the recipe of each.

use std::fmt;

use super::challenge::Kind;
use super::generated::AnyRecipe;
use crate::pipes::Size;
use crate::pipes::generator::{Difficulty, Recipe};
use crate::push_pop::puzzle::generator::Grade as PuzzleGrade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Level(LevelGrade),
    Puzzle(PuzzleGrade),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelGrade {
    pub size: Size,
    pub difficulty: Difficulty,
    pub tiles: TileSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSet {
    Classic,
    Twisted,
}

impl TileSet {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Twisted];
}

impl LevelGrade {
    pub fn all() -> impl Iterator<Item = Self> {
        let sized =
            |tiles, size| Difficulty::all().map(move |difficulty| Self { size, difficulty, tiles });
        TileSet::ALL
            .into_iter()
            .flat_map(move |tiles| Size::all().flat_map(move |it| sized(tiles, it)))
    }
}

impl Grade {
    pub fn all() -> impl Iterator<Item = Self> {
        LevelGrade::all().map(Self::Level).chain(PuzzleGrade::all().map(Self::Puzzle))
    }

    pub const fn kind(self) -> Kind {
        if matches!(self, Self::Level(_)) { Kind::Level } else { Kind::Puzzle }
    }

    pub fn recipe(self) -> AnyRecipe {
        match self {
            Self::Level(LevelGrade { size, difficulty, tiles }) => {
                let recipe = Recipe::graded(size, difficulty);
                AnyRecipe::Level(if tiles == TileSet::Twisted { recipe.twisted() } else { recipe })
            }
            Self::Puzzle(grade) => AnyRecipe::Puzzle(grade.into()),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(LevelGrade { size, difficulty, tiles }) => {
                let tiles = if *tiles == TileSet::Twisted { ", twisted" } else { "" };
                write!(f, "{size} {difficulty}{tiles}")
            }
            Self::Puzzle(grade) => grade.fmt(f),
        }
    }
}

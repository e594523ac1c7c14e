//! The grades of endless play, and the generator's job for each.

use std::fmt;

use super::challenge::{Challenge, Kind, Measure};
use crate::app::model::analysis::{Job, JobOutput};
use crate::pipes::Size;
use crate::pipes::generator::{Difficulty, Recipe};
use crate::push_pop::puzzle::generator::Grade as PuzzleGrade;
use crate::seed::Seed;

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

    pub fn recipe(self) -> Recipe {
        let recipe = Recipe::graded(self.size, self.difficulty);
        if self.tiles == TileSet::Twisted { recipe.twisted() } else { recipe }
    }
}

impl Grade {
    pub fn all() -> impl Iterator<Item = Self> {
        LevelGrade::all().map(Self::Level).chain(PuzzleGrade::all().map(Self::Puzzle))
    }

    pub const fn kind(self) -> Kind {
        if matches!(self, Self::Level(_)) { Kind::Level } else { Kind::Puzzle }
    }

    pub fn job(self, seed: Seed) -> Job {
        match self {
            Self::Level(grade) => Job::Generate(grade.recipe(), seed),
            Self::Puzzle(grade) => Job::GeneratePuzzle(grade, seed),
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

/// The challenge that a generator's job has come to, and its par.
pub fn generated(output: JobOutput) -> Result<(Challenge, Measure), String> {
    match output {
        JobOutput::Level(Ok(level)) => Ok(((*level.board()).into(), Measure::Moves(level.par()))),
        JobOutput::Level(Err(error)) => Err(error.to_string()),
        JobOutput::Puzzle(Some(made)) => Ok((made.0.into(), Measure::Points(made.1))),
        _ => Err("No puzzle was made".to_owned()),
    }
}

//! What a level of Roll the Ball and a puzzle of Push and Pop have in common. Sessions, records,
//! packs and their screens are built once on this.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use super::code::Code;
use super::job::{Job, TimeLimit};
use super::verdicts::Verdicts;
use crate::app::text::counted;
use crate::history::Play;
use crate::pipes::generator::{Difficulty, Recipe};
use crate::pipes::{self, Board, Moves, Size};
use crate::push_pop::puzzle::{Puzzle, generator, solver};
use crate::push_pop::{self, Score};
use crate::stars::Stars;

/// The start of a level. It displays as, and parses from, its code.
pub trait Challenge:
    Clone + Ord + Debug + Display + FromStr<Err: Display> + Into<Code> + 'static
{
    type Game: Play<Move: Debug + PartialEq + Display + FromStr> + Debug;
    /// What a solve is measured in. The best there is, is the level's par.
    type Par: Measure;
    /// A kind of endless level.
    type Grade: Copy + Eq + Debug + Display;
    /// What the player knows it as, in lower case.
    const NOUN: &str;

    fn game(&self) -> Self::Game;

    /// `None` unless `game` is solved.
    fn result(game: &Self::Game) -> Option<Self::Par>;

    fn grades() -> impl Iterator<Item = Self::Grade>;

    /// Only ever a proven one.
    fn par(&self, verdicts: &Verdicts) -> Option<Self::Par>;

    fn is_unsolvable(&self, verdicts: &Verdicts) -> bool;

    /// The search for its par, unless that has been made.
    fn search(&self, verdicts: &Verdicts) -> Option<Job>;
}

pub trait Measure: Copy + Eq + Debug + Display {
    fn from_number(number: u64) -> Option<Self>;

    fn number(self) -> u64;

    #[must_use]
    fn better(self, other: Self) -> Self;

    fn stars(self, par: Self) -> Stars;

    /// With its unit.
    fn in_words(self) -> String;
}

/// A kind of endless level of Roll the Ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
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

impl Grade {
    pub fn recipe(self) -> Recipe {
        let recipe = Recipe::graded(self.size, self.difficulty);
        if self.tiles == TileSet::Twisted { recipe.twisted() } else { recipe }
    }
}

impl Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles = if self.tiles == TileSet::Twisted { ", twisted" } else { "" };
        write!(f, "{} {}{tiles}", self.size, self.difficulty)
    }
}

/// A kind of endless puzzle.
pub type PuzzleGrade = generator::Grade;

impl Challenge for Board {
    type Game = pipes::Game;
    type Par = Moves;
    type Grade = Grade;
    const NOUN: &str = "level";

    fn game(&self) -> pipes::Game {
        pipes::Game::new(*self)
    }

    fn result(game: &pipes::Game) -> Option<Moves> {
        game.board().is_solved().then(|| game.moves())
    }

    fn grades() -> impl Iterator<Item = Grade> {
        let sized = |tiles, size| {
            Difficulty::all().map(move |difficulty| Grade { size, difficulty, tiles })
        };
        TileSet::ALL
            .into_iter()
            .flat_map(move |tiles| Size::all().flat_map(move |it| sized(tiles, it)))
    }

    fn par(&self, verdicts: &Verdicts) -> Option<Moves> {
        verdicts.par(self)
    }

    fn is_unsolvable(&self, verdicts: &Verdicts) -> bool {
        verdicts.obstacle(self).is_some()
    }

    fn search(&self, verdicts: &Verdicts) -> Option<Job> {
        verdicts.job(self, TimeLimit::Full)
    }
}

impl Challenge for Puzzle {
    type Game = push_pop::Game;
    type Par = Score;
    type Grade = PuzzleGrade;
    const NOUN: &str = "puzzle";

    fn game(&self) -> push_pop::Game {
        self.game()
    }

    fn result(game: &push_pop::Game) -> Option<Score> {
        game.is_cleared().then(|| game.score())
    }

    fn grades() -> impl Iterator<Item = PuzzleGrade> {
        PuzzleGrade::all()
    }

    fn par(&self, verdicts: &Verdicts) -> Option<Score> {
        verdicts.of_puzzle(self)?.best()
    }

    fn is_unsolvable(&self, verdicts: &Verdicts) -> bool {
        verdicts.of_puzzle(self) == Some(&solver::Verdict::Unsolvable)
    }

    fn search(&self, verdicts: &Verdicts) -> Option<Job> {
        verdicts.of_puzzle(self).is_none().then(|| Job::SolvePuzzle(Box::new(self.clone())))
    }
}

impl Measure for Moves {
    fn from_number(number: u64) -> Option<Self> {
        number.try_into().ok().map(Self::new)
    }

    fn number(self) -> u64 {
        self.get().into()
    }

    fn better(self, other: Self) -> Self {
        self.min(other)
    }

    fn stars(self, par: Self) -> Stars {
        Stars::earned(self, par)
    }

    fn in_words(self) -> String {
        counted(self, "move")
    }
}

impl Measure for Score {
    fn from_number(number: u64) -> Option<Self> {
        Some(Self::new(number))
    }

    fn number(self) -> u64 {
        self.get()
    }

    fn better(self, other: Self) -> Self {
        self.max(other)
    }

    fn stars(self, best: Self) -> Stars {
        Stars::of_clearing(self, best)
    }

    fn in_words(self) -> String {
        counted(self, "point")
    }
}

//! What the generators of both games are asked for, and what they make.

use super::challenge::{Challenge, Kind, Measure};
use crate::pipes::{self, Size};
use crate::push_pop::puzzle;
use crate::rating::{Appraisal, Motif, Rating};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyRecipe {
    Level(pipes::generator::Recipe),
    Puzzle(puzzle::generator::Recipe),
}

impl AnyRecipe {
    pub fn practice(kind: Kind, motif: Motif, rating: Rating) -> Self {
        match kind {
            Kind::Level => {
                Self::Level(pipes::generator::Recipe::practice(Size::STANDARD, motif, rating))
            }
            Kind::Puzzle => Self::Puzzle(puzzle::generator::Recipe::practice(motif, rating)),
        }
    }

    pub const fn kind(&self) -> Kind {
        if matches!(self, Self::Level(_)) { Kind::Level } else { Kind::Puzzle }
    }

    pub const fn rating(&self) -> Option<Rating> {
        match self {
            Self::Level(recipe) => recipe.rating(),
            Self::Puzzle(recipe) => Some(recipe.rating()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedChallenge {
    pub challenge: Challenge,
    pub par: Measure,
    pub appraisal: Appraisal,
}

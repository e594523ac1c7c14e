//! The ways to play Push and Pop.

use crate::push_pop::{Game, Pushes, Questions, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic(Rules),
    Sprint,
    /// A sprint on the list of a date.
    Daily,
}

/// How much of each stack the player sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// As the original assignment has it.
    Tops,
    Open,
}

impl Mode {
    pub fn start(self, questions: Questions) -> Game {
        match self {
            Self::Classic(rules) => Game::new(rules, questions),
            Self::Sprint | Self::Daily => {
                Game::new(Rules::STANDARD, questions).with_limit(Pushes::SPRINT)
            }
        }
    }

    /// Whether it is played against the coach's score, for a medal.
    pub const fn is_sprint(self) -> bool {
        match self {
            Self::Classic(_) => false,
            Self::Sprint | Self::Daily => true,
        }
    }

    pub const fn visibility(self) -> Visibility {
        match self {
            Self::Classic(_) => Visibility::Tops,
            Self::Sprint | Self::Daily => Visibility::Open,
        }
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::Classic(_) => "Classic",
            Self::Sprint => "Sprint",
            Self::Daily => "Daily sprint",
        }
    }
}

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
        let game = Game::new(self.rules(), questions);
        if self.is_sprint() { game.with_limit(Pushes::SPRINT) } else { game }
    }

    pub const fn rules(self) -> Rules {
        if let Self::Classic(rules) = self { rules } else { Rules::STANDARD }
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

    /// Empty under the standard rules.
    pub fn unusual_rules(self) -> String {
        match self {
            Self::Classic(rules) if rules != Rules::STANDARD => {
                format!(
                    "{0}x{0}, depth {1}, preview {2}",
                    rules.size(),
                    rules.depth(),
                    rules.preview()
                )
            }
            _ => String::new(),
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

//! A game under way, with all that it takes to resume it and to enter it in the records.

mod pipes;
mod push_pop;

pub use pipes::{Grade, Hint, Origin, PipesSession};
pub use push_pop::{Attempt, GameId, PushPopSession, running_totals};

/// Whether the player had help. Unassisted ranks first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assistance {
    Unassisted,
    Assisted,
}

#[derive(Clone, Debug)]
pub enum Session {
    Pipes(Box<PipesSession>),
    PushPop(Box<PushPopSession>),
}

impl Session {
    /// One game is kept for each board, or for each list, rule set and mode.
    pub fn shares_slot_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pipes(one), Self::Pipes(other)) => one.start() == other.start(),
            (Self::PushPop(one), Self::PushPop(other)) => one.shares_slot_with(other),
            _ => false,
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Pipes(session) => session.board().is_solved(),
            Self::PushPop(session) => session.game().is_over(),
        }
    }

    /// Whether there is anything to resume: a glance at a game leaves nothing.
    pub fn is_under_way(&self) -> bool {
        let is_touched = match self {
            Self::Pipes(session) => {
                !session.history().steps().is_empty()
                    || session.assistance() == Assistance::Assisted
            }
            Self::PushPop(session) => {
                !session.history().steps().is_empty()
                    || session.attempt().assistance == Assistance::Assisted
            }
        };
        is_touched && !self.is_finished()
    }
}

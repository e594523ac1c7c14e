//! A game under way, with all that it takes to resume it and to enter it in the records.

mod level;
mod pipes;
mod push_pop;
mod puzzle;

pub use level::{LevelSession, Origin};
pub use pipes::{Hint, PipesSession};
pub use push_pop::{Attempt, GameId, PushPopSession, running_totals};
pub use puzzle::{PuzzleHint, PuzzleSession};

use super::challenge::Challenge;
use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;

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
    Puzzle(Box<PuzzleSession>),
}

/// A challenge whose sessions are one kind of [`Session`].
pub trait Resumable: Challenge {
    fn session(level: LevelSession<Self>) -> Session;

    fn level_in(session: &Session) -> Option<&LevelSession<Self>>;
}

impl Resumable for Board {
    fn session(level: PipesSession) -> Session {
        Session::Pipes(Box::new(level))
    }

    fn level_in(session: &Session) -> Option<&PipesSession> {
        if let Session::Pipes(level) = session { Some(level) } else { None }
    }
}

impl Resumable for Puzzle {
    fn session(level: PuzzleSession) -> Session {
        Session::Puzzle(Box::new(level))
    }

    fn level_in(session: &Session) -> Option<&PuzzleSession> {
        if let Session::Puzzle(level) = session { Some(level) } else { None }
    }
}

impl Session {
    /// There is a slot for each level and puzzle, and for each list, rule set and mode.
    pub fn shares_slot_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pipes(one), Self::Pipes(other)) => one.start() == other.start(),
            (Self::Puzzle(one), Self::Puzzle(other)) => one.start() == other.start(),
            (Self::PushPop(one), Self::PushPop(other)) => one.shares_slot_with(other),
            _ => false,
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Pipes(session) => session.is_solved(),
            Self::Puzzle(session) => session.is_solved(),
            Self::PushPop(session) => session.game().is_over(),
        }
    }

    /// Whether this has every step of `other`, and every mark of help.
    pub fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            _ if !self.shares_slot_with(other) => false,
            (Self::Pipes(one), Self::Pipes(other)) => one.includes(other),
            (Self::Puzzle(one), Self::Puzzle(other)) => one.includes(other),
            (Self::PushPop(one), Self::PushPop(other)) => {
                let mut attempts = one.attempts().iter().zip(other.attempts());
                one.list.questions == other.list.questions
                    && one.history().steps().starts_with(other.history().steps())
                    && attempts.all(|(one, other)| one.assistance >= other.assistance)
            }
            _ => false,
        }
    }

    /// Whether both are one game of Push and Pop, as far as the records go.
    pub fn is_same_attempt_as(&self, other: &Self) -> bool {
        matches!((self, other), (Self::PushPop(one), Self::PushPop(other))
            if one.attempt().id == other.attempt().id)
    }

    /// A glance at a game leaves nothing.
    pub fn is_touched(&self) -> bool {
        match self {
            Self::Pipes(level) => level.is_touched(),
            Self::Puzzle(puzzle) => puzzle.is_touched(),
            Self::PushPop(game) => {
                !game.history().steps().is_empty()
                    || game.attempt().assistance == Assistance::Assisted
            }
        }
    }

    /// Whether there is anything to resume.
    pub fn is_under_way(&self) -> bool {
        // The progress remembers by itself which daily sprints have been seen.
        let is_bare_daily = matches!(self, Self::PushPop(game)
            if game.list.day().is_some() && game.history().steps().is_empty());
        // Nothing but its session remembers an endless board.
        let is_endless = match self {
            Self::Pipes(level) => level.is_endless(),
            Self::Puzzle(puzzle) => puzzle.is_endless(),
            Self::PushPop(_) => false,
        };
        (self.is_touched() || is_endless) && !self.is_finished() && !is_bare_daily
    }
}

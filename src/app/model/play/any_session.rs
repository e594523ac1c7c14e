//! A session whose mode is known only when the program runs.

use super::challenge_session::{LevelSession, PuzzleSession, Tries};
use super::daily::Daily;
use super::gauntlet_session::GauntletSession;
use super::list_session::ListSession;
use super::session::{Answer, Assistance, ChallengeInfo, Session};
use crate::app::model::content::{Challenge, Measure};
use crate::app::text::{Name, joined};
use crate::history::{History, Step};
use crate::pipes;

/// A session of any mode, as it is stored and passed between screens.
#[derive(Clone, Debug)]
pub enum AnySession {
    Level(Box<LevelSession>),
    Puzzle(Box<PuzzleSession>),
    List(Box<ListSession>),
    Gauntlet(Box<GauntletSession>),
}

/// Evaluates `$body` with `$it` as the session inside, whatever its type. A gauntlet, which has no
/// history and so is no [`Session`], has an arm of its own.
macro_rules! with_session {
    ($any:expr, $it:ident => $body:expr, $gauntlet:pat => $other:expr) => {
        match $any {
            AnySession::Level($it) => $body,
            AnySession::Puzzle($it) => $body,
            AnySession::List($it) => $body,
            AnySession::Gauntlet($gauntlet) => $other,
        }
    };
}

impl From<LevelSession> for AnySession {
    fn from(level: LevelSession) -> Self {
        Self::Level(Box::new(level.without_hints()))
    }
}

impl From<PuzzleSession> for AnySession {
    fn from(puzzle: PuzzleSession) -> Self {
        Self::Puzzle(Box::new(puzzle.without_hints()))
    }
}

impl From<ListSession> for AnySession {
    fn from(game: ListSession) -> Self {
        Self::List(Box::new(game))
    }
}

impl From<GauntletSession> for AnySession {
    fn from(session: GauntletSession) -> Self {
        Self::Gauntlet(Box::new(session))
    }
}

impl AnySession {
    /// With no move made.
    pub fn of(info: ChallengeInfo) -> Self {
        match info.challenge.clone() {
            Challenge::Level(board) => LevelSession::new(info, pipes::Game::new(board)).into(),
            Challenge::Puzzle(puzzle) => PuzzleSession::new(info, puzzle.game()).into(),
        }
    }

    pub fn name(&self) -> Name {
        with_session!(self, it => it.name().clone(), it => it.name())
    }

    pub fn info(&self) -> Option<&ChallengeInfo> {
        with_session!(self, it => it.info(), _ => None)
    }

    pub fn result(&self) -> Option<Measure> {
        with_session!(self, it => it.result(), _ => None)
    }

    /// Of a level or a puzzle.
    pub fn tries(&self) -> Option<Tries> {
        match self {
            Self::Level(it) => Some(it.tries),
            Self::Puzzle(it) => Some(it.tries),
            Self::List(_) | Self::Gauntlet(_) => None,
        }
    }

    #[must_use]
    pub fn with_tries(mut self, tries: Tries) -> Self {
        match &mut self {
            Self::Level(it) => it.tries = tries,
            Self::Puzzle(it) => it.tries = tries,
            Self::List(_) | Self::Gauntlet(_) => {}
        }
        self
    }

    pub fn assistance(&self) -> Assistance {
        with_session!(self, it => it.assistance(), _ => Assistance::Unassisted)
    }

    pub fn answer(&self) -> Option<Answer> {
        with_session!(self, it => it.answer(), _ => None)
    }

    pub fn is_over(&self) -> bool {
        with_session!(self, it => it.is_over(), it => it.gauntlet.is_over())
    }

    pub fn is_finished(&self) -> bool {
        with_session!(self, it => it.is_finished(), it => it.gauntlet.is_over())
    }

    pub fn has_moves(&self) -> bool {
        with_session!(self, it => it.has_moves(), it => it.has_moves())
    }

    /// The moves that stand, as text with spaces between them.
    pub fn moves(&self) -> String {
        with_session!(self, it => joined(it.history().moves(), " "), it => it.log.clone())
    }

    /// The game that such `moves` make from its start, unless one of them is illegal.
    pub fn with_moves(self, moves: &str, assistance: Assistance) -> Option<Self> {
        with_session!(self, it => {
            let steps = moves.split_ascii_whitespace().map(|word| word.parse().ok().map(Step::Move));
            let steps: Vec<_> = steps.collect::<Option<_>>()?;
            let history = History::replay(it.history().start().clone(), steps, usize::MAX).ok()?;
            Some(it.with_history(history, assistance).into())
        }, _ => None)
    }

    pub fn as_list(&self) -> Option<&ListSession> {
        if let Self::List(game) = self { Some(game) } else { None }
    }

    pub fn as_gauntlet(&self) -> Option<&GauntletSession> {
        if let Self::Gauntlet(session) = self { Some(session) } else { None }
    }

    pub fn daily(&self) -> Option<Daily> {
        self.as_list().map_or_else(|| self.info()?.daily(), |game| game.list.as_daily())
    }

    /// The same, under the name and in the place that it has in `fresh`.
    #[must_use]
    pub fn reopened_as(mut self, fresh: &Self) -> Self {
        match (&mut self, fresh) {
            (Self::Level(saved), Self::Level(fresh)) => saved.info.reopen_as(&fresh.info),
            (Self::Puzzle(saved), Self::Puzzle(fresh)) => saved.info.reopen_as(&fresh.info),
            (Self::List(saved), Self::List(fresh)) if !fresh.list.is_secret() => {
                saved.list.name = fresh.list.name.clone();
            }
            _ => {}
        }
        self
    }

    /// There is a slot for each level and puzzle, for each list, rule set and mode, and for each
    /// gauntlet's seed.
    pub fn shares_slot_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(one), Self::List(other)) => one.shares_slot_with(other),
            (Self::Gauntlet(one), Self::Gauntlet(other)) => one.shares_slot_with(other),
            _ => self
                .info()
                .zip(other.info())
                .is_some_and(|(one, other)| one.challenge == other.challenge),
        }
    }

    /// Whether this has every step of `other`, and every mark of help.
    pub fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            _ if !self.shares_slot_with(other) => false,
            (Self::Level(one), Self::Level(other)) => one.includes(other),
            (Self::Puzzle(one), Self::Puzzle(other)) => one.includes(other),
            (Self::List(one), Self::List(other)) => one.includes(other),
            (Self::Gauntlet(one), Self::Gauntlet(other)) => one.includes(other),
            _ => false,
        }
    }

    /// Whether both are one game on a list or one gauntlet, as far as the records go.
    pub fn is_same_attempt_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(one), Self::List(other)) => one.attempt().id == other.attempt().id,
            (Self::Gauntlet(one), Self::Gauntlet(other)) => {
                (one.id, one.counting) == (other.id, other.counting)
            }
            _ => false,
        }
    }

    /// Whether the player has moved or had help. A game that was only looked at is not saved.
    pub fn is_touched(&self) -> bool {
        self.has_steps() || self.assistance() == Assistance::Assisted
    }

    /// Whether any step was taken, even one that was then undone.
    pub fn has_steps(&self) -> bool {
        with_session!(self, it => !it.history().steps().is_empty(), it => it.has_moves())
    }

    /// Whether there is anything to resume.
    pub fn is_under_way(&self) -> bool {
        // A challenge of Training is suspended as soon as it is seen.
        let is_dealt = self.info().is_some_and(|info| info.exercise().is_some());
        let is_spent = self.info().is_some_and(ChallengeInfo::is_assigned) && self.is_over();
        // The progress remembers by itself which daily sprints have been seen.
        let is_bare_daily = self.as_list().is_some() && self.daily().is_some() && !self.has_steps();
        (self.is_touched() || is_dealt) && !self.is_finished() && !is_spent && !is_bare_daily
    }
}

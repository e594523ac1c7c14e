//! A game of Push and Pop under way.

use jiff::civil::Date;

use super::Assistance;
use crate::app::text::Name;
use crate::history::{History, Step};
use crate::push_pop::{Game, Position, Push, PushError, Pushes, Questions, Rules, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic(Rules),
    Sprint,
    Daily(Date),
}

impl Mode {
    pub fn start(self, questions: Questions) -> Game {
        match self {
            Self::Classic(rules) => Game::new(rules, questions),
            Self::Sprint | Self::Daily(_) => {
                Game::new(Rules::STANDARD, questions).with_limit(Pushes::SPRINT)
            }
        }
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::Classic(_) => "Classic",
            Self::Sprint => "Sprint",
            Self::Daily(_) => "Daily sprint",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    /// Bundled, or from a file: it is known by its digits.
    Chosen,
    /// All random lists share one table of scores.
    Random,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub name: Name,
    pub kind: ListKind,
    pub questions: Questions,
}

impl List {
    pub fn chosen(name: Name, questions: Questions) -> Self {
        Self { name, kind: ListKind::Chosen, questions }
    }

    pub fn random(seed: u64) -> Self {
        let name = Name::new("Random list");
        Self { name, kind: ListKind::Random, questions: Questions::random(seed) }
    }

    pub fn daily(date: Date) -> Self {
        let questions = crate::app::model::daily::questions(date);
        Self { name: Name::new(date.to_string()), kind: ListKind::Random, questions }
    }

    /// The digits that it is known by; none for a random list.
    pub fn identity(&self) -> Option<&Questions> {
        (self.kind == ListKind::Chosen).then_some(&self.questions)
    }
}

/// Ties a game to its one entry in the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub u64);

/// The stretch of a history between two restarts: one game, as far as the records go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: GameId,
    pub assistance: Assistance,
}

#[derive(Clone, Debug)]
pub struct PushPopSession {
    history: History<Game>,
    /// One more than the history has restarts.
    attempts: Vec<Attempt>,
    pub list: List,
    pub mode: Mode,
    pub last_played: Date,
    /// What the coach scores in this sprint, once that is known.
    pub coach: Option<Score>,
}

fn restarts(steps: &[Step<Position>]) -> usize {
    steps.iter().filter(|&&step| step == Step::Restart).count()
}

impl PushPopSession {
    pub fn new(list: List, mode: Mode, id: GameId, today: Date) -> Self {
        let history = History::new(mode.start(list.questions.clone()));
        let attempts = vec![Attempt { id, assistance: Assistance::Unassisted }];
        Self { history, attempts, list, mode, last_played: today, coach: None }
    }

    /// Takes up stored steps, unless the rules refuse one or the attempts do not match them.
    pub fn replayed(
        self,
        steps: Vec<Step<Position>>,
        cursor: usize,
        attempts: Vec<Attempt>,
    ) -> Option<Self> {
        let history = History::replay(self.history.start().clone(), steps, cursor).ok()?;
        let is_consistent = attempts.len() == restarts(history.steps()) + 1;
        is_consistent.then_some(Self { history, attempts, ..self })
    }

    pub const fn history(&self) -> &History<Game> {
        &self.history
    }

    pub fn game(&self) -> &Game {
        self.history.current()
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub fn attempt(&self) -> Attempt {
        self.attempts[self.attempt_index()]
    }

    pub fn shares_slot_with(&self, other: &Self) -> bool {
        self.mode == other.mode && self.list.identity() == other.list.identity()
    }

    pub fn push(&mut self, position: Position) -> Result<Push, PushError> {
        let push = self.history.play(position)?;
        self.attempts.truncate(self.attempt_index() + 1);
        Ok(push)
    }

    pub fn undo(&mut self) -> Option<Step<Position>> {
        let step = self.history.undo()?;
        if step != Step::Restart {
            self.mark_assisted();
        }
        Some(step)
    }

    pub fn redo(&mut self) -> Option<Step<Position>> {
        self.history.redo()
    }

    /// Begins a new attempt. Gives `false` if this one is as good as new.
    pub fn restart(&mut self, id: GameId) -> bool {
        if !self.history.restart() {
            if self.attempt().assistance == Assistance::Unassisted {
                return false;
            }
            // The undone pushes go with the mark, or redo would bring them back without it.
            self.history.forget_undone();
        }
        self.attempts.truncate(self.attempt_index());
        self.attempts.push(Attempt { id, assistance: Assistance::Unassisted });
        true
    }

    pub fn mark_assisted(&mut self) {
        let index = self.attempt_index();
        self.attempts[index].assistance = Assistance::Assisted;
    }

    fn attempt_index(&self) -> usize {
        restarts(&self.history.steps()[..self.history.cursor()])
    }
}

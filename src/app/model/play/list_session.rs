//! A game of Push and Pop on a question list, under way.

use jiff::civil::Date;

use super::question_list::{ListSource, Mode, QuestionList};
use super::session::{Answer, Assistance, GameId, Session};
use crate::app::text::Name;
use crate::history::{History, Step};
use crate::push_pop::{Game, Position, Push, PushError, Score};

/// The stretch of a history between two restarts: one game, as far as the records go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: GameId,
    pub assistance: Assistance,
}

#[derive(Clone, Debug)]
pub struct ListSession {
    history: History<Game>,
    /// One more than the history has restarts.
    attempts: Vec<Attempt>,
    pub list: QuestionList,
    pub mode: Mode,
    pub last_played: Date,
    /// What the coach scores in this sprint, once that is known. It is then stored, and stands.
    pub coach: Option<Score>,
}

/// The total after each of `pushes`.
pub fn running_totals(pushes: impl IntoIterator<Item = Push>) -> Vec<Score> {
    let add = |total: &mut Score, push: Push| {
        *total += push.points();
        Some(*total)
    };
    pushes.into_iter().scan(Score::default(), add).collect()
}

fn restarts(steps: &[Step<Position>]) -> usize {
    steps.iter().filter(|&&step| step == Step::Restart).count()
}

impl ListSession {
    pub fn new(list: QuestionList, mode: Mode, id: GameId, today: Date) -> Self {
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

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub fn attempt(&self) -> Attempt {
        self.attempts[self.attempt_index()]
    }

    pub fn shares_slot_with(&self, other: &Self) -> bool {
        self.mode == other.mode && self.list.shares_slot_with(&other.list)
    }

    pub(super) fn includes(&self, other: &Self) -> bool {
        let mut attempts = self.attempts.iter().zip(&other.attempts);
        self.list.questions == other.list.questions
            && self.history.steps().starts_with(other.history.steps())
            && attempts.all(|(one, other)| one.assistance >= other.assistance)
    }

    /// Whether a new game after this one is to be on another random list.
    pub fn needs_new_digits(&self) -> bool {
        match self.list.source {
            ListSource::Random(_) => true,
            ListSource::Shared(_) => self.is_over(),
            ListSource::Chosen | ListSource::Daily(_) => false,
        }
    }

    /// A copy for the coach to advise on or to play, which is help.
    pub fn copy_for_coach(&mut self) -> Game {
        self.mark_assisted();
        if self.list.is_secret() {
            // Undo could lead back to any of them.
            self.attempts.iter_mut().for_each(|attempt| attempt.assistance = Assistance::Assisted);
        }
        self.game().clone()
    }

    /// Marks the game if `other`, a version of it from another instance, has shown more of a secret
    /// list or had help with it. Tells whether that mark is new.
    pub fn learn_from(&mut self, other: &Self) -> bool {
        let is_ahead = other.history.steps().len() > self.history.steps().len();
        let is_revealed = self.list.is_secret()
            && self.is_ranked()
            && self.shares_slot_with(other)
            && self.list.questions == other.list.questions
            && (is_ahead || other.attempt().assistance == Assistance::Assisted);
        if is_revealed {
            self.mark_assisted();
        }
        is_revealed
    }

    /// Whether help now would change what the game counts for.
    pub fn is_ranked(&self) -> bool {
        self.attempt().assistance == Assistance::Unassisted && !self.game().is_over()
    }

    /// The score after each push.
    pub fn totals(&self) -> Vec<Score> {
        let mut game = self.history.start().clone();
        running_totals(self.history.moves().filter_map(|position| game.push(position).ok()))
    }

    fn assistance_of_a_retry(&self) -> Assistance {
        if self.list.is_secret() { Assistance::Assisted } else { Assistance::Unassisted }
    }

    fn attempt_index(&self) -> usize {
        restarts(&self.history.steps()[..self.history.cursor()])
    }
}

impl Session for ListSession {
    type Game = Game;

    fn name(&self) -> &Name {
        &self.list.name
    }

    fn history(&self) -> &History<Game> {
        &self.history
    }

    fn with_history(self, history: History<Game>, assistance: Assistance) -> Self {
        Self { attempts: vec![Attempt { assistance, ..self.attempt() }], history, ..self }
    }

    fn play(&mut self, position: Position) -> Result<Push, PushError> {
        let push = self.history.play(position)?;
        self.attempts.truncate(self.attempt_index() + 1);
        Ok(push)
    }

    fn undo(&mut self) -> Option<Step<Position>> {
        let step = self.history.undo()?;
        // A restart can be taken back, but not with what a later attempt showed of a secret list.
        let has_peeked = self.list.is_secret()
            && self.history.steps().len() > self.history.cursor() + 1
            && !self.game().is_over();
        if step != Step::Restart || has_peeked {
            self.mark_assisted();
        }
        Some(step)
    }

    fn redo(&mut self) -> Option<Step<Position>> {
        self.history.redo()
    }

    fn restart(&mut self, id: GameId) -> bool {
        if !self.history.restart() {
            if self.attempt().assistance == Assistance::Unassisted || self.list.is_secret() {
                return false;
            }
            // The undone pushes go with the mark, or redo would bring them back without it.
            self.history.forget_undone();
        }
        self.attempts.truncate(self.attempt_index());
        self.attempts.push(Attempt { id, assistance: self.assistance_of_a_retry() });
        true
    }

    fn is_over(&self) -> bool {
        self.game().is_over()
    }

    fn assistance(&self) -> Assistance {
        self.attempt().assistance
    }

    fn mark_assisted(&mut self) {
        let index = self.attempt_index();
        self.attempts[index].assistance = Assistance::Assisted;
    }

    fn is_undo_help(&self) -> bool {
        self.mode.is_sprint() && self.is_ranked()
    }

    /// The coach's sprint can be copied only where the digits come again.
    fn answer(&self) -> Option<Answer> {
        self.list.identity().filter(|_| self.mode.is_sprint()).cloned().map(Answer::Sprint)
    }
}

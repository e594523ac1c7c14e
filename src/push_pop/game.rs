//! A game in play: the board, the questions and the score.

use thiserror::Error;

use super::{
    Combo, Digit, Match, Position, PushError, Pushes, Questions, Rules, Score, Scoring, Stacks,
    Standard, Wave, scoring,
};
use crate::history::Play;

/// A game of Push and Pop.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    stacks: Stacks,
    questions: Questions,
    pushes: Pushes,
    limit: Option<Pushes>,
    score: Score,
    best_combo: Combo,
}

/// What one push brought about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Push {
    position: Position,
    digit: Digit,
    waves: Vec<Wave>,
}

/// A game cannot start on a board on which this line already matches.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "the tops of stacks {} already match ({}); expected a start in which no line does",
    spaced(.0.positions()), spaced(.0.digits())
)]
pub struct StartError(Match);

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

impl Push {
    /// Puts `digit` on a stack, and pops whatever then matches.
    pub(super) fn onto(
        stacks: &mut Stacks,
        position: Position,
        digit: Digit,
        scoring: &impl Scoring,
    ) -> Result<Self, PushError> {
        stacks.push(position, digit)?;
        Ok(Self { position, digit, waves: scoring::cascade(stacks, scoring) })
    }

    pub(super) const fn new(position: Position, digit: Digit, waves: Vec<Wave>) -> Self {
        Self { position, digit, waves }
    }

    pub(super) fn waves_mut(&mut self) -> &mut [Wave] {
        &mut self.waves
    }

    /// The stack that took the digit.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The digit.
    pub const fn digit(&self) -> Digit {
        self.digit
    }

    /// The waves that popped, in order; none if no line matched.
    pub fn waves(&self) -> &[Wave] {
        &self.waves
    }

    /// The points of all the waves.
    pub fn points(&self) -> Score {
        self.waves.iter().map(Wave::points).sum()
    }
}

impl Game {
    /// An empty board, in a game that goes on until every stack is full.
    pub fn new(rules: Rules, questions: Questions) -> Self {
        Self::on_settled(Stacks::new(rules), questions)
    }

    /// A game that starts from a position, under its rules.
    ///
    /// # Errors
    /// When a line of its tops matches.
    pub fn from_stacks(stacks: Stacks, questions: Questions) -> Result<Self, StartError> {
        let line = scoring::matches(&stacks).next();
        match line {
            Some(line) => Err(StartError(line)),
            None => Ok(Self::on_settled(stacks, questions)),
        }
    }

    /// No line of `stacks` may match.
    pub(super) fn on_settled(stacks: Stacks, questions: Questions) -> Self {
        let (pushes, limit, score, best_combo) = Default::default();
        Self { stacks, questions, pushes, limit, score, best_combo }
    }

    /// The same game, but also over after `pushes` in all.
    #[must_use]
    pub fn with_limit(self, pushes: Pushes) -> Self {
        Self { limit: Some(pushes), ..self }
    }

    /// Its settings.
    pub const fn rules(&self) -> Rules {
        self.stacks.rules()
    }

    /// The board.
    pub const fn stacks(&self) -> &Stacks {
        &self.stacks
    }

    /// The digits that the player sees coming. The first is pushed next.
    pub fn preview(&self) -> impl Iterator<Item = Digit> {
        (0..self.rules().preview()).map(|ahead| self.coming(ahead))
    }

    /// The pushes made.
    pub const fn pushes(&self) -> Pushes {
        self.pushes
    }

    /// The pushes that remain, in a game with a limit.
    pub fn pushes_left(&self) -> Option<Pushes> {
        self.limit.map(|limit| Pushes::new(limit.get().saturating_sub(self.pushes.get())))
    }

    /// The points so far.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The most waves in one push so far.
    pub const fn best_combo(&self) -> Combo {
        self.best_combo
    }

    /// Whether every stack is full, or no push remains.
    pub fn is_over(&self) -> bool {
        self.pushes_left() == Some(Pushes::new(0)) || self.stacks.are_all_full()
    }

    /// Whether no push remains, and no digit either.
    pub fn is_cleared(&self) -> bool {
        self.is_over() && self.stacks.are_all_empty()
    }

    /// Pushes the next digit onto a stack, and pops whatever then matches.
    ///
    /// # Errors
    /// When the game is over, or the stack is full or does not exist.
    pub fn push(&mut self, position: Position) -> Result<Push, PushError> {
        self.push_with(&Standard, position)
    }

    /// As [`push`](Self::push), by the `scoring` of a variant.
    ///
    /// # Errors
    /// When the game is over, or the stack is full or does not exist.
    pub fn push_with(
        &mut self,
        scoring: &impl Scoring,
        position: Position,
    ) -> Result<Push, PushError> {
        if self.is_over() {
            return Err(PushError::Over);
        }
        let digit = self.coming(0);
        let push = Push::onto(&mut self.stacks, position, digit, scoring)?;
        self.pushes = Pushes::new(self.pushes.get().saturating_add(1));
        self.score += push.points();
        self.best_combo = push.waves.iter().map(Wave::combo).fold(self.best_combo, Combo::max);
        Ok(push)
    }

    pub(super) fn coming(&self, ahead: u8) -> Digit {
        let digits = self.questions.digits();
        digits[(self.pushes.get() as usize % digits.len() + usize::from(ahead)) % digits.len()]
    }
}

impl Play for Game {
    type Move = Position;
    type Outcome = Push;
    type Error = PushError;

    fn play(&mut self, position: Position) -> Result<Push, PushError> {
        self.push(position)
    }
}

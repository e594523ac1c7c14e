//! Undo and redo for either game: a start, the steps taken from it, and a cursor.
//!
//! ```
//! use popnroll::history::History;
//! use popnroll::push_pop::{Game, Position, Rules};
//!
//! let mut history = History::new(Game::new(Rules::STANDARD, "1 2 3".parse()?));
//! for position in 0..3 {
//!     history.play(Position::new(position))?;
//! }
//! history.restart();
//! assert_eq!(history.current().score().get(), 0);
//! history.undo();
//! assert_eq!(history.current().score().get(), 30);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Steps between stored states. Undo replays at most this many, however long the game.
const CHECKPOINT_SPACING: usize = 128;

/// A game that is wholly decided by its start and its moves.
pub trait Play: Clone {
    /// What a player does in one turn.
    type Move: Copy;
    /// What a move brought about.
    type Outcome;
    /// Why a move was refused.
    type Error;

    /// Makes a move.
    ///
    /// # Errors
    /// When the rules refuse the move. The game must then be unchanged.
    fn play(&mut self, choice: Self::Move) -> Result<Self::Outcome, Self::Error>;
}

/// One entry of a [`History`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<M> {
    /// A move.
    Move(M),
    /// A return to the start, which can be undone like a move.
    Restart,
}

/// A game with everything that can be undone and redone.
#[derive(Clone, Debug)]
pub struct History<G: Play> {
    /// The state after each multiple of [`CHECKPOINT_SPACING`] steps; never empty.
    checkpoints: Vec<G>,
    steps: Vec<Step<G::Move>>,
    cursor: usize,
    current: G,
}

impl<G: Play> History<G> {
    /// A game in which nothing has happened yet.
    pub fn new(start: G) -> Self {
        Self { checkpoints: vec![start.clone()], steps: Vec::new(), cursor: 0, current: start }
    }

    /// Rebuilds a history from its [`steps`](Self::steps) and [`cursor`](Self::cursor), checking
    /// every move. A cursor past the last step stands at the end.
    ///
    /// # Errors
    /// With the first move that the rules refuse.
    pub fn replay(
        start: G,
        steps: impl IntoIterator<Item = Step<G::Move>>,
        cursor: usize,
    ) -> Result<Self, G::Error> {
        let mut history = Self::new(start);
        for step in steps {
            history.apply(step)?;
            history.record(step);
        }
        history.seek(cursor);
        Ok(history)
    }

    /// The game before any step.
    pub fn start(&self) -> &G {
        &self.checkpoints[0]
    }

    /// The game as it stands.
    pub fn current(&self) -> &G {
        &self.current
    }

    /// Every step, the undone ones included.
    pub fn steps(&self) -> &[Step<G::Move>] {
        &self.steps
    }

    /// How many of the steps are done.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The step that [`undo`](Self::undo) would take back.
    pub fn last_step(&self) -> Option<Step<G::Move>> {
        self.steps[..self.cursor].last().copied()
    }

    /// The step that [`redo`](Self::redo) would take again.
    pub fn next_step(&self) -> Option<Step<G::Move>> {
        self.steps.get(self.cursor).copied()
    }

    /// The moves that lead from the start to the game as it stands.
    pub fn moves(&self) -> impl Iterator<Item = G::Move> {
        let done = &self.steps[..self.cursor];
        let restart = done.iter().rposition(|step| matches!(step, Step::Restart));
        done[restart.unwrap_or(0)..].iter().filter_map(|step| match step {
            Step::Move(choice) => Some(*choice),
            Step::Restart => None,
        })
    }

    /// The start, and the game after each of those [moves](Self::moves).
    pub fn positions(&self) -> impl Iterator<Item = G> {
        let mut moves = self.moves();
        std::iter::successors(Some(self.start().clone()), move |game| {
            let mut game = game.clone();
            game.play(moves.next()?).is_ok().then_some(game)
        })
    }

    /// Makes a move, and forgets the steps that could have been redone.
    ///
    /// # Errors
    /// When the rules refuse the move. Nothing changes then.
    pub fn play(&mut self, choice: G::Move) -> Result<G::Outcome, G::Error> {
        let outcome = self.current.play(choice)?;
        self.record(Step::Move(choice));
        Ok(outcome)
    }

    /// Returns to the start. Gives `false`, and does nothing, if no move leads away from it.
    pub fn restart(&mut self) -> bool {
        let moved = matches!(self.last_step(), Some(Step::Move(_)));
        if moved {
            self.current = self.start().clone();
            self.record(Step::Restart);
        }
        moved
    }

    /// Takes back the last step and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Step<G::Move>> {
        let step = self.last_step()?;
        self.seek(self.cursor - 1);
        Some(step)
    }

    /// Takes the last undone step again and returns it, if there is one.
    pub fn redo(&mut self) -> Option<Step<G::Move>> {
        let step = self.next_step()?;
        self.seek(self.cursor + 1);
        Some(step)
    }

    /// Forgets the steps that could be redone.
    pub fn forget_undone(&mut self) {
        self.steps.truncate(self.cursor);
        self.checkpoints.truncate(self.cursor / CHECKPOINT_SPACING + 1);
    }

    fn apply(&mut self, step: Step<G::Move>) -> Result<(), G::Error> {
        match step {
            Step::Move(choice) => drop(self.current.play(choice)?),
            Step::Restart => self.current = self.start().clone(),
        }
        Ok(())
    }

    /// Notes a step that `current` has just taken.
    fn record(&mut self, step: Step<G::Move>) {
        self.forget_undone();
        self.steps.push(step);
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(self.current.clone());
        }
    }

    /// Goes to where `cursor` steps are done, or to the end if there are fewer.
    pub(crate) fn seek(&mut self, cursor: usize) {
        let cursor = cursor.min(self.steps.len());
        let checkpoint = cursor / CHECKPOINT_SPACING;
        self.current = self.checkpoints[checkpoint].clone();
        for index in checkpoint * CHECKPOINT_SPACING..cursor {
            let replayed = self.apply(self.steps[index]);
            debug_assert!(replayed.is_ok(), "only accepted moves are recorded");
        }
        self.cursor = cursor;
    }
}

//! A gauntlet under way. It has no undo, so it keeps its state and not its history.

use super::session::GameId;
use crate::app::text::Name;
use crate::push_pop::gauntlet::{Account, Gauntlet, Move, MoveError, Stage};

#[derive(Clone, Debug)]
pub struct GauntletSession {
    pub gauntlet: Gauntlet,
    pub id: GameId,
    pub counting: Counting,
    /// A word for each move. It is never replayed, and only tells a later state from a rival one.
    pub log: String,
}

/// Whether the records take note of how a gauntlet ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counting {
    Counts,
    /// Its seed had been played, or its stake is not open yet.
    Practice,
}

impl GauntletSession {
    pub const fn new(gauntlet: Gauntlet, id: GameId, counting: Counting) -> Self {
        Self { gauntlet, id, counting, log: String::new() }
    }

    pub fn name(&self) -> Name {
        Name::new(match self.gauntlet.stage() {
            Stage::Won => "Gauntlet won".to_owned(),
            _ => format!("Gauntlet, round {}", self.gauntlet.number()),
        })
    }

    pub fn play(&mut self, choice: Move) -> Result<Option<Account>, MoveError> {
        let account = self.gauntlet.play(choice)?;
        let word = match choice {
            Move::Push(position) => position.to_string(),
            Move::Use(slot) | Move::Take(slot, None) => slot.to_string(),
            Move::Take(slot, Some(replaced)) => format!("{slot}{replaced}"),
            Move::Pass => "n".to_owned(),
            Move::Redraw => "r".to_owned(),
            Move::GiveUp => "x".to_owned(),
        };
        self.log.extend([word.as_str(), " "]);
        Ok(account)
    }

    pub const fn has_moves(&self) -> bool {
        !self.log.is_empty()
    }

    pub const fn shares_slot_with(&self, other: &Self) -> bool {
        self.gauntlet.seed() == other.gauntlet.seed()
    }

    pub fn includes(&self, other: &Self) -> bool {
        self.has_moves_of(other) && self.counting >= other.counting
    }

    /// Whether `other` has seen something of this seed that this one has not.
    pub fn is_rivalled_by(&self, other: &Self) -> bool {
        self.shares_slot_with(other) && !self.has_moves_of(other)
    }

    fn has_moves_of(&self, other: &Self) -> bool {
        self.id == other.id && self.log.starts_with(&other.log)
    }
}

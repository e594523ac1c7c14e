//! The moves that a record keeps.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::app::text::joined;
use crate::history::{History, Play, Step};

/// They stay text until their game is opened, so that a long career does not slow the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveList(Arc<str>);

/// Why a record cannot be played back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NoReplay {
    #[error("This record is from before moves were kept")]
    NotKept,
    #[error("The moves that this record keeps do not lead to its result")]
    Damaged,
}

impl Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl MoveList {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    pub fn of<G: Play<Move: Display>>(history: &History<G>) -> Self {
        Self(joined(history.moves(), " ").into())
    }

    /// The game that they make of `start`, if it comes to the end that `is_recorded`.
    pub fn replay<G: Play<Move: FromStr>>(
        &self,
        start: G,
        is_recorded: impl FnOnce(&G) -> bool,
    ) -> Result<History<G>, NoReplay> {
        let steps = self.0.split_ascii_whitespace().map(|word| word.parse().ok().map(Step::Move));
        let steps: Option<Vec<_>> = steps.collect();
        let history = steps.and_then(|steps| History::replay(start, steps, usize::MAX).ok());
        history.filter(|history| is_recorded(history.current())).ok_or(NoReplay::Damaged)
    }
}

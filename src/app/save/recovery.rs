//! What can be had of a damaged save, and the notice that says so.

use std::fmt;

use super::format::{self, Contents};
use crate::app::model::progress::Progress;
use crate::app::text::{Name, counted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    pub(super) loss: Loss,
    /// `None` while no copy of the damaged file can be made; it is not replaced until then.
    pub(super) kept_as: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Loss {
    Nothing,
    Games(usize),
    Everything,
}

/// The best of a `save` that is damaged in part or whole, and of its `spare` copy.
pub(super) fn salvage(save: Option<Contents>, spare: Option<Contents>) -> Option<(Progress, Loss)> {
    let best = match (save, spare) {
        (Some(save), Some(spare)) if completes(&spare, &save) => spare,
        (save, spare) => save.or(spare)?,
    };
    let loss = match best.lost_games.len() {
        0 => Loss::Nothing,
        games => Loss::Games(games),
    };
    Some((best.progress, loss))
}

/// Whether `spare` is `save` with its lost games. One that was copied in from elsewhere has none.
fn completes(spare: &Contents, save: &Contents) -> bool {
    let mut rest = spare.progress.clone();
    let mut places = 0..;
    for games in [&mut rest.games, &mut rest.finished] {
        games.retain(|_| places.next().is_some_and(|place| !save.lost_games.contains(&place)));
    }
    spare.lost_games.is_empty()
        && save.lost_games.iter().all(|&place| place < places.start)
        && format::write(&rest) == format::write(&save.progress)
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Your save was damaged, and ")?;
        match self.loss {
            Loss::Nothing => f.write_str("is recovered from its last good copy."),
            Loss::Games(games) => {
                write!(f, "is recovered but for {}.", counted(games, "saved game"))
            }
            Loss::Everything => f.write_str("there is no good copy to recover."),
        }?;
        match &self.kept_as {
            Some(name) => write!(f, " The damaged file is kept as {name}."),
            None => f.write_str(" The damaged file is kept."),
        }
    }
}

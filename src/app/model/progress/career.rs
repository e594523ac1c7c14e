//! What the score tables forget, since they keep only the ten best: the latest sprints, and the best combo.

use super::days::Days;
use super::scores::{Entry, ScoreTable};
use crate::app::model::play::Assistance;
use crate::push_pop::Combo;

const MOST_SPRINTS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Career {
    /// Those that were played to their end, the oldest first, without their moves.
    pub sprints: Vec<Entry>,
    /// In an unassisted game on a list.
    pub best_combo: Combo,
}

impl Career {
    /// As much of it as the records show, for a save that was made before it was kept.
    pub fn from_records(tables: &[ScoreTable], days: &Days) -> Self {
        let daily = days.0.values().filter_map(|day| day.sprint.as_ref());
        let mut entries: Vec<_> = tables.iter().flat_map(|it| &it.entries).chain(daily).collect();
        entries.sort_by_key(|entry| entry.date);
        entries.into_iter().map(Self::of).fold(Self::default(), |all, one| all.merged(&one))
    }

    /// Of one game.
    pub fn of(entry: &Entry) -> Self {
        let is_unassisted = entry.assistance == Assistance::Unassisted;
        // Only a finished sprint has the coach's score.
        let sprint = entry.coach.map(|_| Entry { moves: None, digits: None, ..entry.clone() });
        Self {
            sprints: sprint.into_iter().collect(),
            best_combo: if is_unassisted { entry.combo } else { Combo::default() },
        }
    }

    /// A sprint that is undone and ended again keeps its first ending.
    pub(super) fn merged(mut self, later: &Self) -> Self {
        for sprint in &later.sprints {
            if self.sprints.iter().all(|old| old.id != sprint.id) {
                self.sprints.push(sprint.clone());
            }
        }
        self.sprints.drain(..self.sprints.len().saturating_sub(MOST_SPRINTS));
        Self { best_combo: self.best_combo.max(later.best_combo), ..self }
    }
}

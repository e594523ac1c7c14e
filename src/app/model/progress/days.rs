//! Daily results, and the streak.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Entry;
use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;

/// A date on which a daily puzzle was finished. An assisted sprint leaves every part empty, but
/// still keeps the streak.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Day {
    /// The first sprint that was finished unassisted.
    pub sprint: Option<Entry>,
    /// The level, once solved; its record is with the other solves.
    pub level: Option<Board>,
    /// Likewise.
    pub puzzle: Option<Box<Puzzle>>,
}

impl Day {
    pub(super) fn merged(self, later: &Self) -> Self {
        // The same game comes again when the coach's score arrives after it has ended.
        let is_first = |entry: &Entry| {
            self.sprint.is_none_or(|first| (first.id, first.score) == (entry.id, entry.score))
        };
        let sprint = later.sprint.filter(is_first).or(self.sprint);
        Self {
            sprint,
            level: later.level.or(self.level),
            puzzle: later.puzzle.clone().or(self.puzzle),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(pub BTreeMap<Date, Day>);

impl Days {
    /// The days in a row up to today, or up to yesterday while today is still to be played.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.0.contains_key(&today) { Some(today) } else { today.yesterday().ok() };
        let dates = std::iter::successors(last, |date| date.yesterday().ok());
        dates.take_while(|date| self.0.contains_key(date)).count()
    }
}

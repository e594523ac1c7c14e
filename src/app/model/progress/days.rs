//! Daily results, and the streak.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Entry;
use crate::pipes::Board;

/// A date on which a daily puzzle was finished. An assisted sprint leaves both parts empty, but
/// still keeps the streak.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Day {
    /// The first sprint that was finished unassisted.
    pub sprint: Option<Entry>,
    /// The level, once solved; its record is with the other solves.
    pub level: Option<Board>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(pub BTreeMap<Date, Day>);

impl Days {
    pub(super) fn entry(&mut self, date: Date) -> &mut Day {
        self.0.entry(date).or_default()
    }

    /// The days in a row up to today, or up to yesterday while today is still to be played.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.0.contains_key(&today) { Some(today) } else { today.yesterday().ok() };
        let dates = std::iter::successors(last, |date| date.yesterday().ok());
        dates.take_while(|date| self.0.contains_key(date)).count()
    }
}

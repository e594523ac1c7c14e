//! Daily results, and the streak.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::scores::Entry;
use crate::app::model::content::{Challenge, Kind};
use crate::app::model::play::{Assistance, Daily, Part, Timing, Tries};

/// A date of which some game is finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Day {
    /// The first sprint that was finished unassisted, or else the best. In a save of version 1, an
    /// assisted one left every part empty.
    pub sprint: Option<Entry>,
    /// The level and the puzzle, once they are solved. Their records are with the other solves.
    pub solved: BTreeMap<Kind, Challenge>,
    /// What those took, up to their third star. A save before version 3 has none.
    pub tries: BTreeMap<Kind, Tries>,
    /// On time if any part was.
    pub timing: Timing,
    pub late_parts: BTreeSet<Part>,
}

impl Day {
    /// The same, with this timing for each part that it has.
    #[must_use]
    pub fn timed(self, timing: Timing) -> Self {
        let late = Part::ALL.into_iter().filter(|&part| timing == Timing::Late && self.has(part));
        Self { timing, late_parts: late.collect(), ..self }
    }

    pub fn has(&self, part: Part) -> bool {
        part.kind().map_or(self.sprint.is_some(), |kind| self.solved.contains_key(&kind))
    }

    pub fn challenge(&self, part: Part) -> Option<&Challenge> {
        self.solved.get(&part.kind()?)
    }

    pub fn timing_of(&self, part: Part) -> Timing {
        if self.late_parts.contains(&part) { Timing::Late } else { Timing::OnTime }
    }

    pub(super) fn merged(mut self, later: &Self) -> Self {
        let new_parts: Vec<_> = later.late_parts.iter().filter(|&&part| !self.has(part)).collect();
        self.late_parts.extend(new_parts);
        for (&kind, &tries) in &later.tries {
            self.tries.entry(kind).and_modify(|it| *it = tries.max(*it)).or_insert(tries);
        }
        let replaces = |entry: &Entry| match &self.sprint {
            // The same game comes again when the coach's score arrives after it has ended.
            Some(first) if first.assistance == Assistance::Unassisted => {
                (first.id, first.rank()) == (entry.id, entry.rank())
            }
            best => best.as_ref().is_none_or(|best| entry.rank() <= best.rank()),
        };
        Self {
            sprint: match (later.sprint.clone().filter(replaces), self.sprint) {
                (Some(later), Some(earlier)) => Some(later.keeping_coach_of(&earlier)),
                (later, earlier) => later.or(earlier),
            },
            solved: self.solved.into_iter().chain(later.solved.clone()).collect(),
            timing: self.timing.min(later.timing),
            tries: self.tries,
            late_parts: self.late_parts,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(pub BTreeMap<Date, Day>);

impl Days {
    /// For a game that is opened `today`. One that was finished on time stays so.
    pub fn daily(&self, part: Part, date: Date, today: Date) -> Daily {
        let was_on_time = |day: &Day| day.has(part) && day.timing_of(part) == Timing::OnTime;
        if self.0.get(&date).is_some_and(was_on_time) {
            Daily::on_time(date)
        } else {
            Daily::begun(date, today)
        }
    }

    pub fn is_on_time(&self, date: Date) -> bool {
        self.0.get(&date).is_some_and(|day| day.timing == Timing::OnTime)
    }

    /// The days in a row up to today, or up to yesterday while today is still to be played.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |date: &Date| self.is_on_time(*date);
        let last = if counts(&today) { Some(today) } else { today.yesterday().ok() };
        std::iter::successors(last, |date| date.yesterday().ok()).take_while(counts).count()
    }
}

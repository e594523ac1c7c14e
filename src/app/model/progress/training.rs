//! What is remembered of training in one game. It grows by only a number for each rated challenge,
//! so that years of it do not slow the start.

mod coming;
mod skill;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;

pub use self::skill::Skill;
use crate::app::model::content::{Challenge, RatedChallenge};
use crate::app::model::play::{Assignment, Ending, Exercise};
use crate::rating::{Motif, Rating};

/// How many failures are kept to replay.
const MOST_FAILURES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Training {
    pub skill: Skill,
    pub offset: Offset,
    /// Only their ending removes them, so that deleting a saved game dodges nothing.
    pub assignments: Vec<Assignment>,
    /// In the order in which they are replayed.
    pub failures: Vec<RatedChallenge>,
    /// These three are of rated challenges. Each day has the player's rating after each of its own.
    pub history: Vec<(Date, Vec<Rating>)>,
    pub wins: u32,
    pub motifs: BTreeMap<Motif, MotifRecord>,
    pub streak: Streak,
}

/// How far from the player's rating the rated challenges are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Offset {
    Easiest,
    Easier,
    #[default]
    Normal,
    Harder,
    Hardest,
}

/// The rated challenges that had one motif.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MotifRecord {
    pub played: u32,
    pub wins: u32,
    /// The wins that the ratings foretold.
    pub expected: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The wins of the one that is under way.
    pub length: u16,
    pub has_skipped: bool,
    pub best: u16,
}

#[derive(Clone, Debug)]
pub enum TrainingChange {
    Dealt(Assignment),
    /// It counts only while the challenge is assigned, and so only once.
    Ended(Challenge, Ending, Date),
    Offset(Offset),
}

impl Training {
    pub(super) fn apply(&mut self, change: &TrainingChange) {
        match change {
            TrainingChange::Dealt(new) if self.assignment_of(&new.rated.challenge).is_some() => {}
            TrainingChange::Dealt(new) => self.assignments.push(new.clone()),
            TrainingChange::Ended(challenge, ending, date) => {
                let place = self.assignments.iter().position(|it| it.rated.challenge == *challenge);
                if let Some(assignment) = place.map(|place| self.assignments.remove(place)) {
                    self.end(assignment, *ending, *date);
                }
            }
            TrainingChange::Offset(offset) => self.offset = *offset,
        }
    }

    fn end(&mut self, Assignment { exercise, rated }: Assignment, ending: Ending, date: Date) {
        match exercise {
            Exercise::Rated => self.rate(&rated, ending, date),
            Exercise::Streak => self.streak = self.streak.after(ending),
            Exercise::Failures => {}
            Exercise::Practice(_) | Exercise::Free(_) => return,
        }
        self.failures.retain(|failure| failure.challenge != rated.challenge);
        if ending == Ending::Lost || (exercise, ending) == (Exercise::Failures, Ending::Skipped) {
            self.failures.push(rated);
            self.failures.drain(..self.failures.len().saturating_sub(MOST_FAILURES));
        }
    }

    fn rate(&mut self, rated: &RatedChallenge, ending: Ending, date: Date) {
        let (rating, win) = (rated.appraisal.rating, u32::from(ending == Ending::Won));
        for motif in rated.appraisal.motifs.iter() {
            let record = self.motifs.entry(motif).or_default();
            record.played = record.played.saturating_add(1);
            record.wins = record.wins.saturating_add(win);
            record.expected += self.skill.chance(rating);
        }
        (self.skill, self.wins) = (self.skill.after(rating, ending), self.wins.saturating_add(win));
        match self.history.last_mut() {
            Some((day, ratings)) if *day == date => ratings.push(self.skill.rating()),
            _ => self.history.push((date, vec![self.skill.rating()])),
        }
    }

    pub fn assignment_of(&self, challenge: &Challenge) -> Option<&Assignment> {
        self.assignments.iter().find(|it| it.rated.challenge == *challenge)
    }

    pub fn assignment_in(&self, exercise: Exercise) -> Option<&Assignment> {
        self.assignments.iter().find(|it| it.exercise == exercise)
    }

    /// How many rated challenges have ended.
    pub fn played(&self) -> usize {
        self.history.iter().map(|(_, ratings)| ratings.len()).sum()
    }

    /// The motifs that were met often enough to tell, from the strongest down.
    pub fn ranked_motifs(&self) -> Vec<(Motif, MotifRecord)> {
        const FEWEST: u32 = 3;
        let known = self.motifs.iter().filter(|(_, record)| record.played >= FEWEST);
        let mut ranked: Vec<_> = known.map(|(&motif, &record)| (motif, record)).collect();
        ranked.sort_by_key(|(_, record)| Reverse(record.edge()));
        ranked
    }
}

impl MotifRecord {
    /// About how many points above their rating the player does on it. A few results say little,
    /// so they are taken together with some that went as foretold.
    #[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
    pub fn edge(self) -> i16 {
        /// Near even odds, a chance changes by 1 in so many points.
        const SLOPE: f64 = 700.0;
        const AS_FORETOLD: f64 = 5.0;
        let surplus = f64::from(self.wins) - self.expected;
        (SLOPE * surplus / (f64::from(self.played) + AS_FORETOLD)).round() as i16
    }
}

impl Streak {
    #[must_use]
    pub fn after(self, ending: Ending) -> Self {
        let length = self.length.saturating_add(1);
        match ending {
            Ending::Won => Self { length, best: self.best.max(length), ..self },
            Ending::Lost => Self { best: self.best, ..Self::default() },
            Ending::Skipped => Self { has_skipped: true, ..self },
        }
    }
}

impl Offset {
    pub const ALL: [Self; 5] =
        [Self::Easiest, Self::Easier, Self::Normal, Self::Harder, Self::Hardest];

    pub const fn points(self) -> i16 {
        300 * (self as i16 - Self::Normal as i16)
    }

    #[must_use]
    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easiest => "easiest",
            Self::Easier => "easier",
            Self::Normal => "normal",
            Self::Harder => "harder",
            Self::Hardest => "hardest",
        })
    }
}

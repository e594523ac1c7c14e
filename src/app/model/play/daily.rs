//! The three games of a date. They depend on nothing else, so everyone gets the same ones.

use std::fmt;

use jiff::civil::{self, Date};
use thiserror::Error;

use crate::app::model::analysis::Job;
use crate::app::model::content::{AnyRecipe, Kind};
use crate::pipes::generator::{Recipe, Seed, Weekday};
use crate::push_pop::puzzle;

/// The three games of a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Sprint,
    Level,
    Puzzle,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Sprint, Self::Level, Self::Puzzle];

    /// `None` for the sprint.
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Sprint => None,
            Self::Level => Some(Kind::Level),
            Self::Puzzle => Some(Kind::Puzzle),
        }
    }

    pub fn noun(self) -> &'static str {
        self.kind().map_or("sprint", Kind::noun)
    }
}

/// Whether a game was begun on its own date. Only then does it keep the streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    #[default]
    OnTime,
    Late,
}

/// The date that a game belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{date} has not come yet; today is {today}")]
pub struct FutureDate {
    date: Date,
    today: Date,
}

impl Daily {
    pub const fn on_time(date: Date) -> Self {
        Self { date, timing: Timing::OnTime }
    }

    /// A friend's day may be ahead of `today`.
    pub fn begun(date: Date, today: Date) -> Self {
        Self { date, timing: if date < today { Timing::Late } else { Timing::OnTime } }
    }
}

impl FutureDate {
    /// `last` is the latest date that may be played.
    pub fn check(date: Date, last: Date, today: Date) -> Result<(), Self> {
        if date <= last { Ok(()) } else { Err(Self { date, today }) }
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.date, if self.timing == Timing::Late { ", late" } else { "" })
    }
}

pub fn job(kind: Kind, date: Date) -> Job {
    Job::Generate(recipe(kind, date), Seed::new(number(date)))
}

pub fn recipe(kind: Kind, date: Date) -> AnyRecipe {
    let weekday = match date.weekday() {
        civil::Weekday::Monday => Weekday::Monday,
        civil::Weekday::Tuesday => Weekday::Tuesday,
        civil::Weekday::Wednesday => Weekday::Wednesday,
        civil::Weekday::Thursday => Weekday::Thursday,
        civil::Weekday::Friday => Weekday::Friday,
        civil::Weekday::Saturday => Weekday::Saturday,
        civil::Weekday::Sunday => Weekday::Sunday,
    };
    match kind {
        Kind::Level => AnyRecipe::Level(Recipe::daily(weekday)),
        Kind::Puzzle => AnyRecipe::Puzzle(puzzle::generator::Recipe::near(weekday.rating())),
    }
}

/// 2027-01-31 is 20270131.
pub fn number(date: Date) -> u64 {
    let (year, month, day) = (date.year().into(), date.month().into(), date.day().into());
    [year, month, day].into_iter().fold(0, |number, part: i64| number * 100 + part.unsigned_abs())
}

/// The date in this millennium that has this [`number`], if one does.
pub fn date_of(number: u64) -> Option<Date> {
    let date = Date::strptime("%Y%m%d", number.to_string()).ok()?;
    (number == self::number(date) && (2000..3000).contains(&date.year())).then_some(date)
}

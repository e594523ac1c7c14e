//! What the process is told from outside: the terminal's kind, randomness and the time.

use std::cell::LazyCell;
use std::env;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use crate::app::ui::theme::Environment;

/// A number that differs at every call. All of the program's randomness starts here.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

pub fn terminal() -> Environment {
    Environment::read(|name| env::var(name).ok())
}

/// Over ssh only `TERM` is left to tell, and tmux may set the same.
pub fn may_be_in_gnu_screen() -> bool {
    env::var_os("STY").is_some() || env::var("TERM").is_ok_and(|it| it.starts_with("screen"))
}

pub struct Clock {
    started: Instant,
    zone: LazyCell<TimeZone>,
}

impl Clock {
    pub fn start() -> Self {
        Self { started: Instant::now(), zone: LazyCell::new(TimeZone::system) }
    }

    /// Stands in for [`Self::today`] in the first frame, which must not wait the milliseconds that
    /// it takes to find the time zone.
    pub fn today_in_utc() -> Date {
        TimeZone::UTC.to_datetime(Timestamp::now()).date()
    }

    /// The latest date that has begun anywhere. No time zone is ahead of Kiribati's.
    pub fn latest_date() -> Date {
        jiff::tz::offset(14).to_datetime(Timestamp::now()).date()
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn today(&self) -> Date {
        self.zone.to_datetime(Timestamp::now()).date()
    }

    /// How long `date` can be trusted to be today: until its midnight, but no more than a minute,
    /// since timers stand still while a laptop sleeps.
    pub fn until_date_check(&self, date: Date) -> Duration {
        let left =
            self.zone.to_datetime(Timestamp::now()).duration_until(date.to_datetime(Time::MAX));
        left.try_into().unwrap_or(Duration::ZERO).min(Duration::from_mins(1))
    }
}

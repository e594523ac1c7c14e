//! The time since the start, and the local date.

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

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

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn today(&self) -> Date {
        self.zone.to_datetime(Timestamp::now()).date()
    }
}

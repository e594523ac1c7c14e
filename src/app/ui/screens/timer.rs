//! The beat of a game that plays itself.

use std::time::Duration;

use crate::app::ui::context::Context;

pub struct PlaybackTimer {
    beat: Duration,
    /// `None` while it is paused.
    last_tick: Option<Duration>,
}

impl PlaybackTimer {
    pub const fn start(beat: Duration, context: &Context) -> Self {
        Self { beat, last_tick: Some(context.clock.now) }
    }

    pub const fn pause(&mut self) {
        self.last_tick = None;
    }

    pub fn toggle(&mut self, context: &Context) {
        self.last_tick = self.last_tick.xor(Some(context.clock.now));
    }

    pub const fn toggle_label(&self) -> &'static str {
        if self.last_tick.is_some() { "pause" } else { "play" }
    }

    /// Starts the wait for the next tick again, unless it is paused.
    pub fn hold(&mut self, context: &Context) {
        self.last_tick = self.last_tick.and(Some(context.clock.now));
    }

    pub fn until_tick(&self, context: &Context) -> Option<Duration> {
        Some(self.beat.saturating_sub(context.since(self.last_tick?)))
    }

    /// Whether a tick is due. Asking takes it.
    pub fn ticks(&mut self, context: &Context) -> bool {
        let is_due = self.until_tick(context) == Some(Duration::ZERO);
        if is_due {
            self.hold(context);
        }
        is_due
    }
}

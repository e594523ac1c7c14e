//! The beat of a game that plays itself.

use std::time::Duration;

use crate::app::tui::world::World;

pub struct Metronome {
    beat: Duration,
    /// `None` while it is paused.
    last_tick: Option<Duration>,
}

impl Metronome {
    pub const fn start(beat: Duration, world: &World) -> Self {
        Self { beat, last_tick: Some(world.clock.now) }
    }

    pub const fn pause(&mut self) {
        self.last_tick = None;
    }

    pub fn toggle(&mut self, world: &World) {
        self.last_tick = self.last_tick.xor(Some(world.clock.now));
    }

    pub const fn toggle_label(&self) -> &'static str {
        if self.last_tick.is_some() { "pause" } else { "play" }
    }

    /// Starts the wait for the next tick again, unless it is paused.
    pub fn hold(&mut self, world: &World) {
        self.last_tick = self.last_tick.and(Some(world.clock.now));
    }

    pub fn until_tick(&self, world: &World) -> Option<Duration> {
        Some(self.beat.saturating_sub(world.since(self.last_tick?)))
    }

    /// Whether a tick is due. Asking takes it.
    pub fn ticks(&mut self, world: &World) -> bool {
        let is_due = self.until_tick(world) == Some(Duration::ZERO);
        if is_due {
            self.hold(world);
        }
        is_due
    }
}

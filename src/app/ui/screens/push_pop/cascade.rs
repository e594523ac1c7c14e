//! The last push, and how much of its cascade has been shown.

use std::time::Duration;

use crate::app::ui::context::Context;
use crate::app::ui::screen::FRAME;
use crate::app::ui::widgets::geometry::length;
use crate::push_pop::{Push, Wave};

const WAVE: Duration = Duration::from_millis(480);
const LONGEST: Duration = Duration::from_millis(2600);
/// The share of a wave's time in which its lines are only lit, before they pop.
const LIT: f32 = 0.55;

#[derive(Default)]
pub struct Cascade {
    push: Option<Push>,
    /// When the waves began to pop; `None` once they have.
    started: Option<Duration>,
}

impl Cascade {
    pub fn start(push: Push, context: &Context) -> Self {
        let started =
            (context.is_animated() && !push.waves().is_empty()).then_some(context.clock.now);
        Self { push: Some(push), started }
    }

    pub const fn is_popping(&self) -> bool {
        self.started.is_some()
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.started.map(|_| FRAME)
    }

    /// Gives `false` if there was nothing to skip.
    pub const fn skip(&mut self) -> bool {
        self.started.take().is_some()
    }

    pub fn settle(&mut self, context: &Context) {
        if self.popping(context).is_none() {
            self.started = None;
        }
    }

    /// The wave that is lit, and how far its pop has gone.
    pub fn popping(&self, context: &Context) -> Option<(&Wave, f32)> {
        let (index, share) = self.moment(context)?;
        Some((self.waves().get(index)?, ((share - LIT) / (1.0 - LIT)).max(0.0)))
    }

    /// The waves that have lit up so far, and those still to come.
    pub fn split(&self, context: &Context) -> (&[Wave], &[Wave]) {
        let shown = self.moment(context).map_or(usize::MAX, |(index, _)| index.saturating_add(1));
        self.waves().split_at(shown.min(self.waves().len()))
    }

    fn waves(&self) -> &[Wave] {
        self.push.as_ref().map_or(&[], Push::waves)
    }

    /// A wave's index, and the share of its time that has passed.
    fn moment(&self, context: &Context) -> Option<(usize, f32)> {
        let each = WAVE.min(LONGEST / length(self.waves().len().max(1)).into());
        let elapsed = context.since(self.started?);
        let index = usize::try_from(elapsed.as_nanos() / each.as_nanos()).ok()?;
        Some((index, elapsed.saturating_sub(each * length(index).into()).div_duration_f32(each)))
    }
}

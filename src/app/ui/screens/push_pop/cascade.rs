//! The last push, and how much of its cascade has been shown.

use std::time::Duration;

use crate::app::ui::context::{AnimationStart, Context};
use crate::app::ui::widgets::length;
use crate::push_pop::{Push, Wave};

const WAVE: Duration = Duration::from_millis(480);
const LONGEST: Duration = Duration::from_millis(2600);
/// The share of a wave's time in which its lines are only lit, before they pop.
const LIT: f32 = 0.55;

#[derive(Default)]
pub struct CascadeAnimation(Option<(Push, AnimationStart)>);

impl CascadeAnimation {
    pub const fn start(push: Push, context: &Context) -> Self {
        Self(Some((push, context.start_animation())))
    }

    pub fn is_running(&self, context: &Context) -> bool {
        self.popping(context).is_some()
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
        self.0.as_ref().map_or(&[], |(push, _)| push.waves())
    }

    /// A wave's index, and the share of its time that has passed.
    fn moment(&self, context: &Context) -> Option<(usize, f32)> {
        let each = WAVE.min(LONGEST / length(self.waves().len().max(1)).into());
        let elapsed = self.0.as_ref()?.1.elapsed(context)?;
        let index = usize::try_from(elapsed.as_nanos() / each.as_nanos()).ok()?;
        Some((index, elapsed.saturating_sub(each * length(index).into()).div_duration_f32(each)))
    }
}

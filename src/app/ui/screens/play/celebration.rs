//! Confetti for a long combo, a medal, or the end of a chapter or a pack. It holds up no press.

use std::time::Duration;

use crate::app::model::progress::{Medal, Milestone};
use crate::app::ui::context::{AnimationStart, Context};
use crate::app::ui::widgets::{Confetti, Surface, emblem};

#[derive(Clone, Copy)]
pub enum Occasion {
    LongCombo,
    Medal(Medal),
    Milestone(Milestone),
}

pub struct Celebration {
    occasion: Occasion,
    start: AnimationStart,
    /// For the move that earned it to be shown first.
    delay: Duration,
}

impl Celebration {
    pub const fn after(delay: Duration, occasion: Occasion, context: &Context) -> Self {
        Self { occasion, start: context.start_animation(), delay }
    }

    pub fn is_running(&self, context: &Context) -> bool {
        self.fraction_elapsed(context).is_some()
    }

    pub fn draw(&self, surface: &mut Surface, context: &Context) {
        if let Some(fraction) = self.fraction_elapsed(context) {
            self.look().0.draw(surface, context.body, fraction);
        }
    }

    fn look(&self) -> (Confetti, Duration) {
        let (pieces, ink, milliseconds) = match self.occasion {
            Occasion::LongCombo => (70, None, 1300),
            Occasion::Medal(medal) => (110, Some(emblem::ink(medal)), 1700),
            Occasion::Milestone(Milestone::Chapter) => (140, None, 2000),
            Occasion::Milestone(Milestone::Pack) => (320, None, 3200),
        };
        (Confetti { pieces, ink }, Duration::from_millis(milliseconds))
    }

    fn fraction_elapsed(&self, context: &Context) -> Option<f32> {
        let elapsed = self.start.elapsed(context)?.saturating_sub(self.delay);
        Some(elapsed.div_duration_f32(self.look().1)).filter(|&fraction| fraction < 1.0)
    }
}

//! A tile's glide and the ball's roll, drawn on a board where both have already happened.

use std::time::Duration;

use crate::app::ui::context::Context;
use crate::app::ui::widgets::board::{Scene, Shift};
use crate::app::ui::widgets::geometry::length;
use crate::pipes::{Board, Slide};

const GLIDE: Duration = Duration::from_millis(110);
const ROLL_PER_CELL: Duration = Duration::from_millis(130);
const LONGEST_ROLL: Duration = Duration::from_millis(1800);

pub struct Animation {
    started: Duration,
    glide: Option<Slide>,
    /// Zero unless the board is solved.
    roll: Duration,
}

impl Animation {
    /// `None` if there is nothing to show.
    pub fn start(glide: Option<Slide>, board: &Board, context: &Context) -> Option<Self> {
        let cells = if board.is_solved() { length(board.path().len()) } else { 0 };
        let roll = (ROLL_PER_CELL * cells.into()).min(LONGEST_ROLL);
        let animation = Self { started: context.clock.now, glide, roll };
        (context.is_animated() && !animation.is_over(context)).then_some(animation)
    }

    pub fn is_over(&self, context: &Context) -> bool {
        context.since(self.started) >= self.glide_time() + self.roll
    }

    pub fn show(&self, scene: &mut Scene, context: &Context) {
        let elapsed = context.since(self.started);
        if let Some(slide) = self.glide.filter(|_| elapsed < GLIDE) {
            // It sets off at once, so that the first frame answers the key, and slows to a stop.
            let share = 0.85 * (1.0 - elapsed.div_duration_f32(GLIDE)).powi(2);
            scene.shift =
                Some(Shift { cell: slide.to(), towards: slide.towards().opposite(), share });
        }
        if !self.roll.is_zero() {
            scene.roll =
                elapsed.saturating_sub(self.glide_time()).div_duration_f32(self.roll).min(1.0);
        }
    }

    fn glide_time(&self) -> Duration {
        self.glide.map_or(Duration::ZERO, |_| GLIDE)
    }
}

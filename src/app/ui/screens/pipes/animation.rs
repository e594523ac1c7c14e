//! A tile's glide and the ball's roll, drawn on a board where both have already happened.

use std::time::Duration;

use crate::app::ui::context::{AnimationStart, Context};
use crate::app::ui::widgets::board::{Scene, Shift};
use crate::app::ui::widgets::length;
use crate::pipes::{Board, Slide, Tile};

const GLIDE: Duration = Duration::from_millis(110);
/// Long enough to see it turn.
const COG_GLIDE: Duration = Duration::from_millis(320);
const ROLL_PER_CELL: Duration = Duration::from_millis(130);
const LONGEST_ROLL: Duration = Duration::from_millis(1800);

pub struct Animation {
    start: AnimationStart,
    glide: Option<(Slide, Duration)>,
    /// Zero unless the board is solved.
    roll: Duration,
}

impl Animation {
    pub fn start(glide: Option<Slide>, board: &Board, context: &Context) -> Self {
        let cells = if board.is_solved() { length(board.path().len()) } else { 0 };
        let roll = (ROLL_PER_CELL * cells.into()).min(LONGEST_ROLL);
        let is_cog = |slide: Slide| matches!(board.grid().get(slide.to()), Some(Tile::Cog(_)));
        let glide = glide.map(|slide| (slide, if is_cog(slide) { COG_GLIDE } else { GLIDE }));
        Self { start: context.start_animation(), glide, roll }
    }

    pub fn none(context: &Context) -> Self {
        Self { start: context.start_animation(), glide: None, roll: Duration::ZERO }
    }

    pub fn left(&self, context: &Context) -> Duration {
        self.elapsed(context)
            .map_or(Duration::ZERO, |elapsed| self.duration().saturating_sub(elapsed))
    }

    fn elapsed(&self, context: &Context) -> Option<Duration> {
        self.start.elapsed(context).filter(|&elapsed| elapsed < self.duration())
    }

    fn duration(&self) -> Duration {
        self.glide_time() + self.roll
    }

    pub fn show(&self, scene: &mut Scene, context: &Context) {
        let Some(elapsed) = self.elapsed(context) else { return };
        if let Some((slide, time)) = self.glide.filter(|&(_, time)| elapsed < time) {
            // It sets off at once, so that the first frame answers the key, and slows to a stop.
            let share = 0.85 * (1.0 - elapsed.div_duration_f32(time)).powi(2);
            scene.shift =
                Some(Shift { cell: slide.to(), towards: slide.towards().opposite(), share });
        }
        if !self.roll.is_zero() {
            scene.roll =
                elapsed.saturating_sub(self.glide_time()).div_duration_f32(self.roll).min(1.0);
        }
    }

    fn glide_time(&self) -> Duration {
        self.glide.map_or(Duration::ZERO, |(_, time)| time)
    }
}

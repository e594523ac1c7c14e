//! The last push, and how much of its cascade has been shown.

use std::time::Duration;

use ratatui::layout::Position;

use crate::app::ui::context::{AnimationStart, Context};
use crate::app::ui::screens::play::{Celebration, Occasion};
use crate::app::ui::widgets::stacks::{self, GridLayout, Lit};
use crate::app::ui::widgets::{Surface, length};
use crate::push_pop::{Combo, Push, Score, Wave};

/// From this many waves on, a combo is celebrated.
pub const LONG_COMBO: Combo = Combo::new(4);
const WAVE: Duration = Duration::from_millis(480);
const LONGEST: Duration = Duration::from_millis(2600);
/// The shares of a wave's time at which its tops burst, and at which its points reach the score.
const BURSTS: f32 = 0.55;
const ARRIVES: f32 = 0.85;

/// The wave that is lit.
#[derive(Clone, Copy)]
pub struct Popping<'a> {
    pub wave: &'a Wave,
    /// Of its time, from 0 to 1.
    pub share: f32,
    is_one_of_several: bool,
}

impl<'a> Popping<'a> {
    pub fn lit(self) -> Lit<'a> {
        // In two steps, since each repaints the cards.
        let burst = (2.0 * (self.share - BURSTS) / (1.0 - BURSTS)).ceil().max(0.0) * 0.4;
        Lit { wave: self.wave, burst, is_numbered: self.is_one_of_several }
    }

    /// Its sparks, and its points on their way to `goal`.
    pub fn draw_shower(
        self,
        surface: &mut Surface,
        grid: &GridLayout,
        goal: Position,
        context: &Context,
    ) {
        stacks::draw_sparks(surface, grid, self.wave, context.body, self.share);
        if let Some(flight) = self.flight() {
            stacks::draw_flying_points(surface, grid, self.wave, goal, flight);
        }
    }

    /// How far its points are on their way to the score; `None` once they are there.
    pub fn flight(self) -> Option<f32> {
        (self.share < ARRIVES).then(|| (2.0 * self.share / ARRIVES - 1.0).max(0.0))
    }
}

#[derive(Default)]
pub struct CascadeAnimation {
    push: Option<(Push, AnimationStart)>,
    celebration: Option<Celebration>,
}

impl CascadeAnimation {
    pub fn start(push: Push, context: &Context) -> Self {
        let is_long = push.waves().last().is_some_and(|wave| wave.combo() >= LONG_COMBO);
        let mut cascade = Self { push: Some((push, context.start_animation())), celebration: None };
        if is_long {
            cascade.celebrate(Occasion::LongCombo, context);
        }
        cascade
    }

    /// As its last wave lights up.
    pub fn celebrate(&mut self, occasion: Occasion, context: &Context) {
        let delay = self.duration().saturating_sub(self.wave_time());
        self.celebration = Some(Celebration::after(delay, occasion, context));
    }

    /// Over all else on the screen.
    pub fn draw_celebration(&self, surface: &mut Surface, context: &Context) {
        self.celebration.iter().for_each(|celebration| celebration.draw(surface, context));
    }

    /// Its celebration goes on for a while after its waves.
    pub fn needs_frames(&self, context: &Context) -> bool {
        self.is_running(context) || self.celebration.iter().any(|it| it.is_running(context))
    }

    pub fn is_running(&self, context: &Context) -> bool {
        self.popping(context).is_some()
    }

    pub fn popping(&self, context: &Context) -> Option<Popping<'_>> {
        let (index, share) = self.moment(context)?;
        Some(Popping {
            wave: self.waves().get(index)?,
            share,
            is_one_of_several: self.waves().len() > 1,
        })
    }

    /// The waves that have lit up so far.
    pub fn shown(&self, context: &Context) -> &[Wave] {
        let count = self.moment(context).map_or(usize::MAX, |(index, _)| index.saturating_add(1));
        &self.waves()[..count.min(self.waves().len())]
    }

    /// The points that have yet to reach the score.
    pub fn unshown_points(&self, context: &Context) -> Score {
        let flying = self.popping(context).filter(|it| it.flight().is_some()).map(|it| it.wave);
        self.waves()[self.shown(context).len()..].iter().chain(flying).map(Wave::points).sum()
    }

    /// As much of `score` as has arrived.
    pub fn shown_score(&self, score: Score, context: &Context) -> Score {
        Score::new(score.get().saturating_sub(self.unshown_points(context).get()))
    }

    pub fn left(&self, context: &Context) -> Duration {
        let elapsed = self.push.as_ref().and_then(|(_, start)| start.elapsed(context));
        elapsed.map_or(Duration::ZERO, |elapsed| self.duration().saturating_sub(elapsed))
    }

    fn duration(&self) -> Duration {
        self.wave_time() * length(self.waves().len()).into()
    }

    fn wave_time(&self) -> Duration {
        WAVE.min(LONGEST / length(self.waves().len().max(1)).into())
    }

    fn waves(&self) -> &[Wave] {
        self.push.as_ref().map_or(&[], |(push, _)| push.waves())
    }

    /// A wave's index, and the share of its time that has passed.
    fn moment(&self, context: &Context) -> Option<(usize, f32)> {
        let each = self.wave_time();
        let elapsed = self.push.as_ref()?.1.elapsed(context)?;
        let index = usize::try_from(elapsed.as_nanos() / each.as_nanos()).ok()?;
        Some((index, elapsed.saturating_sub(each * length(index).into()).div_duration_f32(each)))
    }
}

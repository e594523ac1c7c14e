//! All that a screen may read outside itself.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;

use super::theme::Theme;
use crate::app::model::analysis::{AnalysisCache, Job};
use crate::app::model::content::{Kind, Pack};
use crate::app::model::play::{Exercise, GameId, ListSession, Mode, QuestionList};
use crate::app::model::progress::{Progress, Unlocks};
use crate::app::settings::{Config, Motion};
use crate::seed::Seed;

pub struct Context {
    pub config: Config,
    pub theme: Theme,
    pub progress: Progress,
    pub analysis: AnalysisCache,
    /// Since the program started. Time comes from outside, so that any frame can be tested.
    pub now: Duration,
    pub today: Date,
    /// The latest that has begun in any time zone.
    pub latest_date: Date,
    /// What `~` stands for in a typed path.
    pub home: Option<PathBuf>,
    /// The screen between the title bar and the status line.
    pub body: Rect,
    /// Of keys and buttons, so far.
    pub(super) presses: u64,
    seed: Cell<u64>,
}

/// When an animation began. The next press ends it, so that it never makes the player wait.
#[derive(Clone, Copy)]
pub struct AnimationStart {
    time: Duration,
    presses: u64,
}

impl AnimationStart {
    /// `None` if it was cut short, or animation is off.
    pub fn elapsed(self, context: &Context) -> Option<Duration> {
        let is_running =
            context.config.motion == Motion::Animated && context.presses == self.presses;
        is_running.then(|| context.now.saturating_sub(self.time))
    }
}

impl Context {
    pub fn new(config: Config, theme: Theme, today: Date, seed: u64) -> Self {
        let (progress, analysis, now, home, body, presses) = Default::default();
        Self {
            config,
            theme,
            progress,
            analysis,
            now,
            today,
            latest_date: today,
            home,
            body,
            presses,
            seed: Cell::new(seed),
        }
    }

    pub const fn start_animation(&self) -> AnimationStart {
        AnimationStart { time: self.now, presses: self.presses }
    }

    /// A number that no other call, and no other instance, will have.
    pub fn fresh_seed(&self) -> u64 {
        self.seed.replace(self.seed.get().wrapping_add(0x9e37_79b9_7f4a_7c15))
    }

    /// The job that makes the next challenge of `exercise`, unless that needs none. It stays the same
    /// until a fresh seed is taken, so that it can be done before the player asks.
    pub fn coming_job(&self, kind: Kind, exercise: Exercise) -> Option<Job> {
        Some(Job::Generate(self.progress.coming(kind, exercise)?, Seed::new(self.seed.get())))
    }

    /// The same, as long as it is still to be done.
    pub fn preparation(&self, kind: Kind, exercise: Exercise) -> Option<Job> {
        self.analysis.generated(self.coming_job(kind, exercise)?).err()
    }

    pub fn fresh_game(&self, list: QuestionList, mode: Mode) -> ListSession {
        self.progress.new_game(list, mode, GameId(self.fresh_seed()), self.today)
    }

    pub fn unlocks(&self, pack: &Pack) -> Unlocks {
        pack.unlocks(&self.progress, &self.analysis)
    }
}

//! All that a screen may read outside itself.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::app::files;
use crate::app::model::content::pack::{LevelIndex, Pack, Standing};
use crate::app::model::progress::Progress;
use crate::app::model::verdicts::Verdicts;
use crate::app::runtime::jobs::{Job, TimeLimit};
use crate::app::settings::config::{Config, Motion};
use crate::app::ui::theme::Theme;

const MY_LEVELS: &str = "My levels";

/// Time comes in from outside, so that any frame of any animation can be tested.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Since the program started.
    pub now: Duration,
    /// Asked each time, since midnight may pass in play.
    pub today: fn() -> Date,
}

pub struct Context {
    pub config: Config,
    pub theme: Theme,
    pub progress: Progress,
    pub(super) verdicts: Verdicts,
    pub clock: Clock,
    /// The screen between the title bar and the status line.
    pub body: Rect,
    data_folder: Option<PathBuf>,
    seed: Cell<u64>,
}

impl Context {
    pub fn new(
        config: Config,
        theme: Theme,
        clock: Clock,
        data_folder: Option<PathBuf>,
        seed: u64,
    ) -> Self {
        let (progress, verdicts) = (Progress::default(), Verdicts::default());
        Self {
            config,
            theme,
            progress,
            verdicts,
            clock,
            body: Rect::ZERO,
            data_folder,
            seed: Cell::new(seed),
        }
    }

    pub fn today(&self) -> Date {
        (self.clock.today)()
    }

    /// The time since `start`.
    pub const fn since(&self, start: Duration) -> Duration {
        self.clock.now.saturating_sub(start)
    }

    pub fn is_animated(&self) -> bool {
        self.config.motion == Motion::Animated
    }

    /// A number that no other call, and no other instance, will have.
    pub fn fresh_seed(&self) -> u64 {
        self.seed.replace(self.seed.get().wrapping_add(0x9e37_79b9_7f4a_7c15))
    }

    /// Where the editor keeps levels that were given no folder.
    pub fn my_levels(&self) -> Option<PathBuf> {
        files::resolve(&self.data_folder.as_ref()?.join(MY_LEVELS)).ok()
    }

    pub fn standings(&self, pack: &Pack) -> Vec<Standing> {
        pack.standings(
            |board| self.progress.solves.contains_key(board),
            |board| self.verdicts.obstacle(board).is_some(),
        )
    }

    /// The first level of `pack` that is still to be solved.
    pub fn frontier(&self, pack: &Pack) -> Option<LevelIndex> {
        self.standings(pack).iter().position(|&standing| standing == Standing::Open).map(LevelIndex)
    }

    /// The search that could show that level to be unsolvable, and so open those after it.
    pub fn survey(&self, pack: &Pack) -> Option<Job> {
        let index = self.frontier(pack).filter(|index| pack.levels[index.0].par.is_none())?;
        self.verdicts.job(pack.board(index)?, TimeLimit::Full)
    }
}

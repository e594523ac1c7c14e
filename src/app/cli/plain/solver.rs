//! The engines, at work while the player thinks.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::app::model::analysis::{AnalysisCache, Job, JobResult};
use crate::app::runtime::jobs::Pool;

pub struct Solver {
    pub analysis: AnalysisCache,
    pool: Pool,
    results: Receiver<JobResult>,
}

impl Solver {
    /// For what the player has not asked for.
    pub const A_MOMENT: Duration = Duration::from_secs(2);
    /// Every job has a limit of its own.
    pub const UNTIL_DONE: Duration = Duration::MAX;

    pub fn new() -> Self {
        let (sender, results) = mpsc::channel();
        let pool = Pool::new(move |result| drop(sender.send(result)));
        Self { analysis: AnalysisCache::default(), pool, results }
    }

    /// Runs the jobs that are `wanted` until the answer `is_known`, none is left, or `patience` ends.
    pub fn work(
        &mut self,
        wanted: impl Fn(&AnalysisCache) -> Vec<Job>,
        is_known: impl Fn(&AnalysisCache) -> bool,
        patience: Duration,
    ) {
        let start = Instant::now();
        loop {
            let jobs = wanted(&self.analysis);
            let is_done = jobs.is_empty() || is_known(&self.analysis);
            self.pool.keep_to(jobs);
            let left =
                if is_done { Duration::ZERO } else { patience.saturating_sub(start.elapsed()) };
            let Ok(result) = self.results.recv_timeout(left) else { return };
            self.analysis.learn(&result);
        }
    }
}

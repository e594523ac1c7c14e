//! Runs the engines of either game within limits of time and memory, and on all cores. They know no
//! clock themselves.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{PoisonError, RwLock, mpsc};
use std::time::Duration;
use std::{io, thread};

use super::model::analysis::EndpointFix;
use super::model::content::{AnyRecipe, Challenge, Measure, RatedChallenge};
use crate::pipes::solver::{self, Budget, Cancel, Limit, Verdict};
use crate::pipes::{self, Board};
use crate::push_pop::puzzle::{self, Puzzle};
use crate::rating::Appraisal;
use crate::seed::Seed;

/// With less, most searches would have to be made again.
const LEAST_SHARE_IN_MEGABYTES: usize = 8;
/// Enough to find some solution of nearly any 4×4 board.
const NODES_FOR_AN_ENDPOINT_FIX: u64 = 2_000_000;

/// A rating gets a second or so, counted in nodes so that every machine rates the same boards.
const NODES_FOR_A_RATING: u64 = 5_000_000;
/// So many nodes never need more.
const MEGABYTES_FOR_A_RATING: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: usize,
}

/// Runs `search` with a budget that ends when a limit is reached or `cancel` is raised. A limit on
/// time means that somebody is waiting, so it has every core.
pub fn within<T>(limits: Limits, cancel: &Cancel, search: impl FnOnce(&Budget) -> T) -> T {
    let bytes = limits.megabytes.saturating_mul(1 << 20);
    let budget = Budget::default().with_memory(bytes).with_every_core().with_cancel(cancel.clone());
    let (searching, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            if finished.recv_timeout(limits.time) == Err(mpsc::RecvTimeoutError::Timeout) {
                cancel.cancel();
            }
        });
        let _wakes_the_timer_when_dropped = searching;
        search(&budget)
    })
}

pub fn rate(challenge: &Challenge, budget: &Budget) -> Option<Appraisal> {
    let budget = budget.clone().with_nodes(NODES_FOR_A_RATING);
    match challenge {
        Challenge::Level(board) => pipes::rating::rate(board, &budget),
        Challenge::Puzzle(start) => puzzle::rating::rate(start, &budget),
    }
}

pub fn generate(recipe: &AnyRecipe, seed: Seed, cancel: &Cancel) -> Result<RatedChallenge, String> {
    let (challenge, par) = match recipe {
        AnyRecipe::Level(recipe) => pipes::generator::generate(recipe, seed, cancel)
            .map(|level| ((*level.board()).into(), Measure::Moves(level.par())))
            .map_err(|error| error.to_string())?,
        AnyRecipe::Puzzle(recipe) => puzzle::generator::generate(*recipe, seed, cancel)
            .map(|(puzzle, best)| (puzzle.into(), Measure::Points(best)))
            .map_err(|error| error.to_string())?,
    };
    let appraisal = rate(&challenge, &Budget::default()).ok_or("it could not be rated")?;
    Ok(RatedChallenge { challenge, par, appraisal })
}

/// Does `work` on so many `threads`, and hands each result to `report` as soon as it and all before it
/// are there. A failure to report ends the work.
pub fn in_order<'a, T: Sync, R: Send>(
    threads: usize,
    items: &'a [T],
    work: impl Fn(&'a T) -> R + Sync,
    mut report: impl FnMut(&'a T, R) -> io::Result<()>,
) -> io::Result<()> {
    let (taken, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, threads) {
            let indexes = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
            let mut answers = indexes.map_while(|index| Some((index, work(items.get(index)?))));
            scope.spawn(move || answers.try_for_each(|answer| sender.send(answer)).is_ok());
        }
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&next) {
                report(&items[next], result)?;
                next += 1;
            }
        }
        Ok(())
    })
}

pub struct Searcher {
    limits: Limits,
    threads: usize,
    /// A search with a share of the memory reads this, and one with all of it writes.
    memory: RwLock<()>,
}

impl Searcher {
    pub const fn alone(limits: Limits) -> Self {
        Self { limits, threads: 1, memory: RwLock::new(()) }
    }

    /// For so many `searches`.
    pub fn parallel(limits: Limits, searches: usize) -> Self {
        let most = rayon::current_num_threads().min(limits.megabytes / LEAST_SHARE_IN_MEGABYTES);
        Self { threads: most.min(searches).max(1), ..Self::alone(limits) }
    }

    pub fn level(&self, board: &Board) -> Verdict {
        let is_short = |it: &Verdict| matches!(it, Verdict::Undecided { limit: Limit::Memory, .. });
        self.run(|budget| solver::solve(board, budget), is_short)
    }

    pub fn puzzle(&self, start: &Puzzle) -> puzzle::solver::Verdict {
        use puzzle::solver::Verdict::Undecided;
        let is_short = |it: &_| matches!(it, &Undecided { limit: Limit::Memory, .. });
        self.run(|budget| puzzle::solver::solve(start, budget), is_short)
    }

    pub fn appraisal(&self, challenge: &Challenge) -> Option<Appraisal> {
        let is_small_share = self.limits.megabytes / self.threads < MEGABYTES_FOR_A_RATING;
        self.run(|budget| rate(challenge, budget), |it| it.is_none() && is_small_share)
    }

    /// What would make `board` solvable, if its `verdict` is that it is not.
    pub fn endpoint_fix(&self, board: &Board, verdict: &Verdict) -> Option<EndpointFix> {
        let search = |budget: &Budget| {
            let budget = budget.clone().with_nodes(NODES_FOR_AN_ENDPOINT_FIX);
            EndpointFix::of(board).find(|it| solver::solve(&it.board, &budget).solution().is_some())
        };
        matches!(verdict, Verdict::Unsolvable(_)).then(|| self.run(search, |_| false)).flatten()
    }

    pub const fn threads(&self) -> usize {
        self.threads
    }

    /// A search that is short of memory with its share is made again alone, so that the number of
    /// cores changes no verdict.
    fn run<T>(&self, search: impl Fn(&Budget) -> T, is_short: impl Fn(&T) -> bool) -> T {
        if self.threads > 1 {
            let _shared = self.memory.read().unwrap_or_else(PoisonError::into_inner);
            let share = Limits { megabytes: self.limits.megabytes / self.threads, ..self.limits };
            let result =
                within(share, &Cancel::default(), |it| search(&it.clone().with_strict_memory()));
            if !is_short(&result) {
                return result;
            }
        }
        let _whole = self.memory.write().unwrap_or_else(PoisonError::into_inner);
        within(self.limits, &Cancel::default(), search)
    }
}

//! Runs the screens' background jobs on a few threads.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::app::model::analysis::{Job, JobOutput, JobResult, TimeLimit};
use crate::app::solving::{self, Limits, within};
use crate::pipes::solver::{self, Bounds, Budget, Cancel, Verdict};
use crate::pipes::{Board, generator};
use crate::push_pop::coach::{self, Knowledge};
use crate::push_pop::{Pushes, puzzle};

/// A screen waits for two jobs at most, and a cancelled one takes a moment to return its memory.
pub const THREADS: usize = 3;
/// Half the usual, since a par and a hint may be searched for at once.
const MEGABYTES: usize = 256;
/// Nearly every board is decided sooner, and should not show a rough answer first.
const QUIET: Duration = Duration::from_millis(250);

/// Solves `board`, and passes on the bounds on its par once the search has been [`QUIET`].
fn solve_with_progress(
    board: &Board,
    budget: &Budget,
    report: impl FnMut(Bounds) + Send,
) -> Verdict {
    let ((sender, news), start) = (mpsc::channel(), Instant::now());
    thread::scope(|scope| {
        scope.spawn(move || {
            let early = || news.recv_timeout(QUIET.checked_sub(start.elapsed())?).ok();
            let latest = std::iter::from_fn(early).last().filter(|_| start.elapsed() >= QUIET);
            latest.into_iter().chain(news).for_each(report);
        });
        solver::solve_reporting(board, budget, move |bounds| drop(sender.send(bounds.clone())))
    })
}

pub fn run(job: Job, cancel: &Cancel) -> JobResult {
    run_reporting(job, cancel, |_| {})
}

/// A job that has news before its result tells `report`.
fn run_reporting(job: Job, cancel: &Cancel, report: impl Fn(JobResult) + Sync) -> JobResult {
    let limits = |limit| {
        let time = Duration::from_secs(if limit == TimeLimit::Brief { 1 } else { 10 });
        Limits { time, megabytes: MEGABYTES }
    };
    let output = match &job {
        Job::Solve(board, limit) => {
            let report = |it| report(JobResult { job: job.clone(), output: JobOutput::Bounds(it) });
            JobOutput::Verdict(within(limits(*limit), cancel, |it| {
                solve_with_progress(board, it, report)
            }))
        }
        Job::SolvePuzzle(start) => {
            let search = |budget: &Budget| puzzle::solver::solve(start, budget);
            JobOutput::PuzzleVerdict(within(limits(TimeLimit::Full), cancel, search))
        }
        Job::Generate(recipe, seed) => {
            JobOutput::Generated(solving::generate(recipe, *seed, cancel))
        }
        Job::Rate(challenge) => {
            let budget = Budget::default().with_cancel(cancel.clone());
            JobOutput::Appraisal(solving::rate(challenge, &budget))
        }
        Job::Scramble(board, par, seed) => {
            JobOutput::Scrambled(generator::scramble(board, *par, *seed, cancel))
        }
        Job::Advise(game) => JobOutput::Advice(coach::advise(&Knowledge::of(game))),
        Job::Assess(knowledge, position) => {
            JobOutput::Assessment(coach::assess(knowledge, *position))
        }
        Job::CoachPlayout(game) => {
            let pushes = coach::play((**game).clone()).take(Pushes::SPRINT.get() as usize);
            JobOutput::Pushes(pushes.take_while(|_| !cancel.is_cancelled()).collect())
        }
    };
    JobResult { job, output }
}

/// One run of a job.
struct Task {
    job: Job,
    cancel: Cancel,
    /// Unlike `cancel`, which a time limit raises too, this means that nobody wants the result.
    is_withdrawn: AtomicBool,
}

/// Keeps the jobs that are wanted running, on at most [`THREADS`] threads.
pub struct Pool {
    queue: mpsc::Sender<Arc<Task>>,
    /// Started as they are needed, so that a menu costs no thread.
    idle_workers: Vec<Box<dyn FnOnce() + Send>>,
    tasks: Vec<Arc<Task>>,
}

impl Pool {
    pub fn new(deliver: impl Fn(JobResult) + Clone + Send + Sync + 'static) -> Self {
        let (queue, waiting) = mpsc::channel::<Arc<Task>>();
        let waiting = Arc::new(Mutex::new(waiting));
        let work = move || {
            let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            let is_wanted = |task: &Arc<Task>| !task.is_withdrawn.load(Ordering::SeqCst);
            for task in std::iter::from_fn(next).filter(is_wanted) {
                let report = |result| {
                    if is_wanted(&task) {
                        deliver(result);
                    }
                };
                report(run_reporting(task.job.clone(), &task.cancel, report));
            }
        };
        let idle_workers = (0..THREADS).map(|_| Box::new(work.clone()) as _).collect();
        Self { queue, idle_workers, tasks: Vec::new() }
    }

    /// Withdraws every job that is not in `wanted`, and starts those that are not running.
    pub fn keep_to(&mut self, wanted: Vec<Job>) {
        self.withdraw(|job| !wanted.contains(job));
        for job in wanted {
            if self.tasks.iter().all(|task| task.job != job) {
                let task =
                    Arc::new(Task { job, cancel: Cancel::default(), is_withdrawn: false.into() });
                self.tasks.push(Arc::clone(&task));
                let _ = self.queue.send(task);
                self.idle_workers.pop().map(thread::spawn);
            }
        }
    }

    /// Also once a job's result has come, so that it runs again if it is wanted again.
    pub fn withdraw(&mut self, is_unwanted: impl Fn(&Job) -> bool) {
        for task in self.tasks.extract_if(.., |task| is_unwanted(&task.job)) {
            task.is_withdrawn.store(true, Ordering::SeqCst);
            task.cancel.cancel();
        }
    }
}

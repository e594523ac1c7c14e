//! Work that is too slow to do between a key and its frame.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crate::app::runtime::events::Event;
use crate::app::runtime::search::{self, Limits};
use crate::pipes::generator::{self, GenerateError, Level, Recipe, Seed};
use crate::pipes::solver::{Cancel, Verdict};
use crate::pipes::{Board, Moves};
use crate::push_pop::coach::{self, Advice, Knowledge};
use crate::push_pop::{Game, Push};

/// Half the usual, since a par and a hint may be searched for at once.
const MEGABYTES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimeLimit {
    /// A player is waiting, and any solution will do.
    Brief,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Solve(Board, TimeLimit),
    Generate(Recipe, Seed),
    Scramble(Board, Moves, Seed),
    Advise(Box<Game>),
    /// The coach plays a whole sprint.
    Pace(Box<Game>),
}

#[derive(Debug)]
pub enum JobResult {
    Verdict(Board, TimeLimit, Verdict),
    Level(Result<Level, GenerateError>),
    Advice(Option<Advice>),
    Pace(Vec<Push>),
}

impl Job {
    pub fn run(self, cancel: &Cancel) -> JobResult {
        match self {
            Self::Solve(board, patience) => {
                let time = Duration::from_secs(if patience == TimeLimit::Brief { 1 } else { 10 });
                let verdict = search::solve(&board, Limits { time, megabytes: MEGABYTES }, cancel);
                JobResult::Verdict(board, patience, verdict)
            }
            Self::Generate(recipe, seed) => {
                JobResult::Level(generator::generate(&recipe, seed, cancel))
            }
            Self::Scramble(board, par, seed) => {
                JobResult::Level(generator::scramble(&board, par, seed, cancel))
            }
            Self::Advise(game) => JobResult::Advice(coach::advise(&Knowledge::of(&game))),
            Self::Pace(game) => {
                JobResult::Pace(coach::play(*game).take_while(|_| !cancel.is_cancelled()).collect())
            }
        }
    }
}

/// Tells one run of a job from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// A thread for each job that is wanted.
pub(super) struct Workers {
    events: Sender<Event>,
    running: Vec<(Ticket, Job, Cancel)>,
    started: u64,
}

impl Workers {
    pub const fn new(events: Sender<Event>) -> Self {
        Self { events, running: Vec::new(), started: 0 }
    }

    /// Cancels every job that is not in `wanted`, and starts those that are not running.
    pub fn keep_to(&mut self, wanted: Vec<Job>) {
        for (_, _, cancel) in self.running.extract_if(.., |(_, job, _)| !wanted.contains(job)) {
            cancel.cancel();
        }
        for job in wanted {
            if self.running.iter().all(|(_, running, _)| *running != job) {
                self.start(job);
            }
        }
    }

    /// Gives `false` for a job that is no longer wanted, whose finding must be dropped.
    pub fn finish(&mut self, ticket: Ticket, wanted: &[Job]) -> bool {
        let index = self.running.iter().position(|&(running, ..)| running == ticket);
        index.is_some_and(|index| wanted.contains(&self.running.swap_remove(index).1))
    }

    fn start(&mut self, job: Job) {
        self.started += 1;
        let (ticket, cancel, events) =
            (Ticket(self.started), Cancel::default(), self.events.clone());
        self.running.push((ticket, job.clone(), cancel.clone()));
        thread::spawn(move || events.send(Event::Found(ticket, job.run(&cancel))).is_ok());
    }
}

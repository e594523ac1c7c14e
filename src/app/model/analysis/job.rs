//! Work that is too slow to do between a key and its frame.

use crate::app::model::content::{AnyRecipe, Challenge, RatedChallenge};
use crate::pipes::generator::{GenerateError, Level, Seed};
use crate::pipes::solver::{Bounds, Verdict};
use crate::pipes::{Board, Moves};
use crate::push_pop::coach::{Advice, Assessment, Knowledge};
use crate::push_pop::puzzle::{Puzzle, solver};
use crate::push_pop::{Game, Position, Push};
use crate::rating::Appraisal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimeLimit {
    /// A player is waiting, and any solution will do.
    Brief,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Solve(Board, TimeLimit),
    Generate(AnyRecipe, Seed),
    Rate(Challenge),
    Scramble(Board, Moves, Seed),
    SolvePuzzle(Box<Puzzle>),
    Advise(Box<Game>),
    Assess(Box<Knowledge>, Position),
    /// The coach plays on, for at most the length of a sprint.
    CoachPlayout(Box<Game>),
}

#[derive(Debug)]
pub struct JobResult {
    /// The request that it answers.
    pub job: Job,
    pub output: JobOutput,
}

#[derive(Debug)]
pub enum JobOutput {
    /// The job goes on, and its verdict is still to come.
    Bounds(Bounds),
    Verdict(Verdict),
    Generated(Result<RatedChallenge, String>),
    Appraisal(Option<Appraisal>),
    Scrambled(Result<Level, GenerateError>),
    PuzzleVerdict(solver::Verdict),
    Advice(Option<Advice>),
    Assessment(Option<Assessment>),
    Pushes(Vec<Push>),
}

//! The background threads.

use std::collections::HashSet;
use std::sync::mpsc;
use std::thread;

use popnroll::app::model::analysis::{Job, JobOutput, TimeLimit};
use popnroll::app::model::content::AnyRecipe;
use popnroll::app::runtime::jobs::{Pool, THREADS};
use popnroll::pipes::Size;
use popnroll::pipes::generator::{Difficulty, Recipe, Seed};

/// No search proves its par in the time that it gets.
const DEEP: &str = "jxhx.j/xx.xVE/..vrLj/xSjr../qvxxxh/x.xlx.:ld";

#[test]
fn a_long_search_gives_its_bounds_before_its_verdict() {
    let (sender, results) = mpsc::channel();
    let mut pool = Pool::new(move |result| drop(sender.send(result.output)));
    pool.keep_to(vec![Job::Solve(DEEP.parse().unwrap(), TimeLimit::Full)]);
    let first = results.recv().unwrap();
    pool.keep_to(Vec::new());
    assert!(matches!(first, JobOutput::Bounds(_)), "{first:?}");
}

#[test]
fn many_jobs_share_a_few_threads_and_withdrawn_ones_give_no_result() {
    let (sender, results) = mpsc::channel();
    let mut pool = Pool::new(move |result| drop(sender.send((result.job, thread::current().id()))));
    pool.keep_to(vec![Job::Solve(DEEP.parse().unwrap(), TimeLimit::Full)]);
    let recipe = AnyRecipe::Level(Recipe::graded(Size::SMALLEST, Difficulty::Easy));
    let jobs: Vec<_> = (0..40).map(|seed| Job::Generate(recipe.clone(), Seed::new(seed))).collect();
    pool.keep_to(jobs.clone());
    drop(pool);

    let (answered, threads): (Vec<_>, HashSet<_>) = results.into_iter().unzip();
    assert!(answered.len() == jobs.len() && jobs.iter().all(|job| answered.contains(job)));
    assert!(threads.len() <= THREADS);
}

//! Tunes the judges by self-play. It runs as ignored tests, so that it can reach the search
//! without any of that being public:
//!
//! ```text
//! cargo test --release --no-default-features --lib tuner::sprint -- --ignored --nocapture
//! ```

#![expect(
    clippy::cast_precision_loss,
    reason = "training turns counts and points into floats, and needs few of their digits"
)]

mod climb;
mod course;
mod learner;
mod self_play;

use std::error::Error;

use course::Course;

use super::judge::Effort;
use super::strategist::Goal;

/// The tests and the benchmark play lists of small seeds, which tuning must never see.
const FIRST_SEED: u64 = 1 << 32;

#[test]
#[ignore = "takes minutes, and rewrites strategist/sprint.txt"]
fn sprint() -> Result<(), Box<dyn Error>> {
    let (goal, budget) = (Goal::Sprint, Effort(22_000));
    Course { goal, depths: &[5], preview: 3, budget, pushes: 1_300_000 }.teach("sprint.txt")
}

#[test]
#[ignore = "takes minutes, and rewrites strategist/survival.txt"]
fn survival() -> Result<(), Box<dyn Error>> {
    let (goal, budget) = (Goal::Survival, Effort(8_000));
    let depths = &[1, 1, 2, 2, 2, 3, 3, 4, 5, 5, 5, 5, 6, 7, 8, 9];
    Course { goal, depths, preview: 2, budget, pushes: 900_000 }.teach("survival.txt")
}

#[test]
#[ignore = "takes minutes, and prints costs for mason.rs"]
fn mason() -> Result<(), Box<dyn Error>> {
    println!("{:#?}", climb::best_costs()?);
    Ok(())
}

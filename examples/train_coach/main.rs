//! Trains the coach's evaluators by self-play, and prints the result; `docs/maintainers/coach.md` says where
//! each belongs. Progress goes to stderr.
//!
//! ```text
//! cargo run --release --no-default-features --features tools --example train_coach -- sprint
//! ```

#![expect(
    clippy::cast_precision_loss,
    reason = "training turns counts and points into floats, and needs few of their digits"
)]

mod cross_entropy;
mod optimizer;
mod self_play;
mod td_learning;

use std::error::Error;

use popnroll::push_pop::coach::training::network::Row;
use popnroll::push_pop::coach::training::{Objective, Work};
use td_learning::Schedule;

/// The tests and the benchmark play lists of small seeds, which training must never see.
const FIRST_SEED: u64 = 1 << 32;

const SPRINT: Schedule = Schedule {
    objective: Objective::Sprint,
    depths: &[5],
    preview: 3,
    budgets: [Work(28_000), Work(130_000)],
    pushes: 4_800_000,
};
const SURVIVAL: Schedule = Schedule {
    objective: Objective::Survival,
    depths: &[1, 1, 2, 2, 2, 3, 3, 4, 5, 5, 5, 5, 6, 7, 8, 9],
    preview: 2,
    budgets: [Work(10_000), Work(20_000)],
    pushes: 900_000,
};

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("sprint") => print_weights(&SPRINT.train()?),
        Some("survival") => print_weights(&SURVIVAL.train()?),
        Some("rows") => println!("{:#?}", cross_entropy::best_costs()?),
        _ => return Err("expected sprint, survival or rows".into()),
    }
    Ok(())
}

fn print_weights(rows: &[Row]) {
    println!("// Written by examples/train_coach.\n[");
    for row in rows {
        println!("{},", format!("{row:?}").replace(' ', ""));
    }
    println!("]");
}

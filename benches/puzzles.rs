//! Prints the figures in `docs/maintainers/puzzles.md`.
//!
//! ```text
//! cargo bench --no-default-features --bench puzzles -- [speed] [long] [FIRST_SEED]
//! ```

#[path = "../tests/library/push_pop/puzzles/exhaustive.rs"]
mod exhaustive;
#[path = "../tests/library/push_pop/puzzles/listed.rs"]
mod listed;

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};
use std::{env, thread};

use popnroll::push_pop::Combo;
use popnroll::push_pop::puzzle::Puzzle;
use popnroll::push_pop::puzzle::generator::{Seed, play_backwards};
use popnroll::push_pop::puzzle::solver::{Budget, Cancel, Verdict, solve};
use rand::RngExt;
use rand_pcg::Pcg32;

/// The solver was tuned on seeds below this one.
const FIRST_SEED: u64 = 1_000_000;

fn main() {
    let (flags, words): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|it| it.starts_with('-'));
    let seed = words.iter().find_map(|word| word.parse().ok());
    let has_rows = words.len() > seed.iter().len();
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    let is_asked = |row: &str| {
        flags.iter().any(|it| it == "--bench") && (!has_rows || words.iter().any(|it| it == row))
    };
    if is_asked("speed") {
        race();
    }
    if is_asked("long") {
        long_hands(seed.unwrap_or(FIRST_SEED));
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.1?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

fn race() {
    let (mut solver, mut baseline) = (Vec::new(), Duration::ZERO);
    for (puzzle, answer) in listed::all() {
        let (verdict, time) = timed(|| solve(&puzzle, &Budget::default()));
        let (plain, plain_time) = timed(|| exhaustive::search(&puzzle.game()));
        assert_eq!(((verdict.best(), verdict.clearings().unwrap()), plain), (answer, answer));
        solver.push(time);
        baseline += plain_time;
    }
    let total: Duration = solver.iter().sum();
    let ratio = baseline.div_duration_f64(total);
    println!(
        "Listed puzzles: {total:.1?} ({}); every push {baseline:.1?}: {ratio:.0}x",
        spread(solver)
    );
}

/// A hand of 12, with so many `waves` in all. The last push has one at least.
fn long_puzzle(seed: u64, waves: RangeInclusive<u8>) -> Puzzle {
    let mut random = Pcg32::new(seed, 0);
    let waves = random.random_range(waves);
    loop {
        let mut by_push = [0; 12];
        by_push[11] = random.random_range(1..=waves.min(7));
        for _ in by_push[11]..waves {
            by_push[random.random_range(0..11)] += 1;
        }
        let mut seeds = (0..300).map(|_| Seed::new(random.random()));
        if let Some(puzzle) = seeds.find_map(|it| play_backwards(&by_push.map(Combo::new), it)) {
            return puzzle;
        }
    }
}

fn long_hands(first_seed: u64) {
    for (count, waves) in [(100, 5..=7), (20, 8..=11)] {
        let seeds = first_seed..first_seed + count;
        let puzzles = seeds.map(|seed| long_puzzle(seed, waves.clone()));
        let (verdicts, times): (Vec<_>, _) = puzzles.map(|it| timed(|| solve_in_time(&it))).unzip();
        let proven = verdicts.iter().filter_map(Verdict::best).count();
        let cleared = verdicts.iter().filter_map(Verdict::clearing).count();
        println!(
            "{waves:?} waves: of {count}, {proven} proven, {cleared} cleared; {}",
            spread(times)
        );
    }
}

/// With two seconds and 256 MB.
fn solve_in_time(puzzle: &Puzzle) -> Verdict {
    let cancel = Cancel::default();
    let budget = Budget::default().with_memory(256 << 20).with_cancel(cancel.clone());
    thread::spawn(move || {
        thread::sleep(Duration::from_secs(2));
        cancel.cancel();
    });
    solve(puzzle, &budget)
}

//! Prints the figures in `docs/maintainers/puzzles.md`.
//!
//! ```text
//! cargo bench --no-default-features --bench puzzles -- [speed] [long]
//! ```

#[path = "../tests/library/push_pop/puzzles/exhaustive.rs"]
mod exhaustive;
#[path = "../tests/library/push_pop/puzzles/listed.rs"]
mod listed;

use std::env;
use std::time::{Duration, Instant};

use popnroll::push_pop::Combo;
use popnroll::push_pop::puzzle::generator::{Seed, play_backwards};
use popnroll::push_pop::puzzle::solver::{Budget, Verdict, solve};

const ROWS: [(&str, fn()); 2] = [("speed", race), ("long", long_hands)];

fn main() {
    let (flags, asked): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|it| it.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if flags.iter().any(|flag| flag == "--bench") {
        let is_asked = |name| asked.is_empty() || asked.iter().any(|it| it == name);
        ROWS.into_iter().filter(|&(name, _)| is_asked(name)).for_each(|(_, row)| row());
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

fn long_hands() {
    /// About ten seconds' worth.
    const NODES: u64 = 50_000_000;
    for hand in [8, 10, 12] {
        let waves = (1..hand).map(|push| u8::from(push % 3 == 0)).chain([4]);
        let waves: Vec<_> = waves.map(Combo::new).collect();
        let puzzles = (0..).filter_map(|seed| play_backwards(&waves, Seed::new(seed))).take(20);
        let budget = Budget::default().with_nodes(NODES);
        let (verdicts, times): (Vec<_>, _) =
            puzzles.map(|it| timed(|| solve(&it, &budget))).unzip();
        let proven = verdicts.iter().filter_map(Verdict::best).count();
        let cleared = verdicts.iter().filter_map(|it| it.clearing()).count();
        println!(
            "Hands of {hand}: of 20, {proven} proven and {cleared} cleared; {}",
            spread(times)
        );
    }
}

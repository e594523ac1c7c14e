//! How long a challenge of a rating takes to make: `cargo bench --no-default-features --bench rated`.
//!
//! The baseline is a level of the same size from the expert band of pars. The two take turns, so that
//! a change in the machine's speed touches both. Memory is read from `/proc`, and so only on Linux.

use std::time::{Duration, Instant};
use std::{env, fs};

use popnroll::pipes::generator::{Recipe, Seed, generate};
use popnroll::pipes::solver::Cancel;
use popnroll::pipes::{Moves, Size};
use popnroll::push_pop::puzzle;
use popnroll::rating::Rating;

const SEEDS: u64 = 101;
const RATINGS: [u16; 5] = [900, 1300, 1700, 2100, 2600];

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|flag| flag == "--bench") {
        return;
    }
    for (name, twist) in
        [("plain", (|it| it) as fn(Recipe) -> Recipe), ("twisted", Recipe::twisted)]
    {
        for (size, rating) in Size::all().flat_map(|size| RATINGS.map(|it| (size, Rating::new(it))))
        {
            let recipe = twist(Recipe::rated(size, rating)).near(rating);
            let name = format!("{name} {size} at {}", recipe.rating().unwrap());
            race(&name, &twist(expert(size)), |seed| level(&recipe, seed));
        }
    }
    for rating in RATINGS.map(Rating::new) {
        race(&format!("puzzle at {rating}"), &expert(Size::STANDARD), |seed| {
            let recipe = puzzle::generator::Recipe::near(rating);
            puzzle::generator::generate(recipe, seed, &Cancel::default()).unwrap();
        });
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory of it all, with the baselines: {}", peak.map_or("unknown", str::trim));
}

fn expert(size: Size) -> Recipe {
    let (min, max) = match size.get() {
        3 => (14, 20),
        4 => (21, 30),
        _ => (18, 24),
    };
    Recipe::new(size, Moves::new(min)..=Moves::new(max))
}

fn level(recipe: &Recipe, seed: Seed) {
    generate(recipe, seed, &Cancel::default()).unwrap();
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn race(name: &str, baseline: &Recipe, make: impl Fn(Seed)) {
    let seeds = (0..SEEDS).map(|index| Seed::new(2027).nth(index));
    let times = seeds.map(|seed| (timed(|| level(baseline, seed)), timed(|| make(seed))));
    let (mut baselines, mut times): (Vec<_>, Vec<_>) = times.unzip();
    baselines.sort();
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    let ratio = median.div_duration_f64(baselines[baselines.len() / 2]);
    println!("{name:<22} median {median:>8.1?}  slowest {slowest:>8.1?}  {ratio:>5.1}x baseline");
}

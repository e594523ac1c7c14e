//! How long levels take to make: `cargo bench --no-default-features --bench generator`.
//!
//! Every sample uses the next seed of one batch, so `slowest` is the worst of that many seeds.

use divan::Bencher;
use popnroll::pipes::generator::{Recipe, Seed, Weekday, generate, scramble};
use popnroll::pipes::solver::{Budget, Cancel, solve};
use popnroll::pipes::{Board, Moves, Size, Slide, level};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

fn main() {
    divan::main();
}

fn seeds() -> impl Iterator<Item = Seed> {
    (0..).map(|index| Seed::new(1).nth(index))
}

fn recipe(size: u8, min: u32, max: u32) -> Recipe {
    Recipe::new(Size::new(size).unwrap(), Moves::new(min)..=Moves::new(max))
}

fn board(recipe: &Recipe, seed: Seed) -> Board {
    *generate(recipe, seed, &Cancel::default()).unwrap().board()
}

fn each_seed<T>(bencher: Bencher, make: impl Fn(Seed) -> T) {
    let mut seeds = seeds();
    bencher.with_inputs(|| seeds.next().unwrap()).bench_local_values(make);
}

#[divan::bench_group(sample_count = 3, sample_size = 1)]
mod hundred_4x4_of_par_10_to_20 {
    use super::{Board, Budget, IndexedRandom, Pcg64, Slide, board, recipe, seeds, solve};

    #[divan::bench]
    fn generator() -> Vec<Board> {
        seeds().take(100).map(|seed| board(&recipe(4, 10, 20), seed)).collect()
    }

    /// The usual way: shuffle a finished drawing, solve it, and keep it if its par is in range.
    #[divan::bench]
    fn baseline_shuffle_and_solve() -> Vec<Board> {
        let mut random = Pcg64::new(1, 0);
        let shuffle = |mut board: Board| {
            for _ in 0..200 {
                let slides: Vec<Slide> = board.slides().collect();
                board.slide(*slides.choose(&mut random).unwrap()).unwrap();
            }
            board
        };
        let in_range = |board: &Board| {
            solve(board, &Budget::default()).par().is_some_and(|par| (10..=20).contains(&par.get()))
        };
        let drawings = seeds().map(|seed| board(&recipe(4, 0, 0), seed));
        drawings.map(shuffle).filter(in_range).take(100).collect()
    }
}

#[divan::bench(sample_count = 500, sample_size = 1, args = [
    Weekday::Monday, Weekday::Tuesday, Weekday::Wednesday, Weekday::Thursday,
    Weekday::Friday, Weekday::Saturday, Weekday::Sunday,
])]
fn daily(bencher: Bencher, weekday: Weekday) {
    each_seed(bencher, |seed| board(&Recipe::daily(weekday), seed));
}

/// Each is a size and a range of pars.
#[divan::bench(sample_count = 100, sample_size = 1, args = [(4, 30, 40), (5, 10, 20), (6, 10, 20)])]
fn other_ranges(bencher: Bencher, (size, min, max): (u8, u32, u32)) {
    each_seed(bencher, |seed| board(&recipe(size, min, max), seed));
}

#[divan::bench(sample_count = 2, sample_size = 1, args = [3, 4, 5, 6])]
fn refusing_par_500_to_600(bencher: Bencher, size: u8) {
    let recipe = recipe(size, 500, 600);
    each_seed(bencher, |seed| generate(&recipe, seed, &Cancel::default()).unwrap_err());
}

#[divan::bench(sample_count = 10, sample_size = 1, args = [
    "Sxxx/vxxx/v.xx/lhHE:dl",
    "S.x./vxx./v.xx/lhhE:dl",
    "Shhhhq/x.xxxv/xxx.xv/rhhhhj/vx.x.x/lhhhhE:rl",
])]
fn scramble_to_par_15(bencher: Bencher, code: &str) {
    let drawing = code.parse().unwrap();
    each_seed(bencher, |seed| {
        scramble(&drawing, Moves::new(15), seed, &Cancel::default()).unwrap()
    });
}

/// Each sample is one level.
#[divan::bench(sample_count = 100, sample_size = 1)]
fn solving_the_campaign(bencher: Bencher) {
    let mut boards = (1..=100).cycle().map(|number| {
        let path = format!("{}/levels/level{number:03}.txt", env!("CARGO_MANIFEST_DIR"));
        level::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
    });
    let bencher = bencher.with_inputs(|| boards.next().unwrap());
    bencher.bench_local_values(|board| solve(&board, &Budget::default()));
}

//! Selects candidates for the puzzle campaign, and prints them as a pack file.
//!
//! ```text
//! cargo run --release --no-default-features --features tools --example select_puzzles > candidates.toml
//! ```
//!
//! It prints a few more than a chapter holds. Play them cold, drop the dull ones, and put the rest
//! in order in `questions/puzzles.toml`. Its output is the same on every run.

use std::cmp::Reverse;
use std::collections::HashSet;

use popnroll::push_pop::puzzle::Puzzle;
use popnroll::push_pop::puzzle::generator::{Seed, play_backwards};
use popnroll::push_pop::puzzle::rating::rate;
use popnroll::push_pop::puzzle::solver::{Budget, solve, yields_to_greed};
use popnroll::push_pop::{Combo, Score};
use popnroll::rating::{Motif, Rating};

/// For each place in a chapter: so many that teach its lesson, from at most so many seeds.
const CANDIDATES: usize = 60;
const SEEDS: u64 = 400_000;
const MOST_CLEARINGS: u64 = 3;

struct Chapter {
    name: &'static str,
    /// For each place, the waves that each push of the hand is to set off.
    places: &'static str,
    teaches: Option<Motif>,
    /// No greedy player may clear its puzzles.
    needs_patience: bool,
}

const CHAPTERS: [Chapter; 6] = [
    Chapter {
        name: "a line",
        places: "11 11 11 011 101 011 111 111 0101",
        teaches: None,
        needs_patience: false,
    },
    Chapter {
        name: "two lines at once",
        places: "1 1 01 01 01 11 11 11 001 011 101 011 101",
        teaches: Some(Motif::TwoLines),
        needs_patience: false,
    },
    Chapter {
        name: "what a pop uncovers",
        places: "2 2 3 02 02 12 21 22 03 13 012 102 003",
        teaches: None,
        needs_patience: false,
    },
    Chapter {
        name: "leave that run alone",
        places: "02 02 02 03 03 12 002 012 003 102 022 0102 0013",
        teaches: Some(Motif::TurnPointsDown),
        needs_patience: true,
    },
    Chapter {
        name: "bury the trigger",
        places: "02 03 002 002 003 003 013 004 0003 0013 0103 0004 00103",
        teaches: Some(Motif::BuryTheTrigger),
        needs_patience: true,
    },
    Chapter {
        name: "long cascades",
        places: "05 05 06 005 005 006 015 0005 0006 007 00006 01005 000006",
        teaches: Some(Motif::LongCascade),
        needs_patience: true,
    },
];

impl Chapter {
    /// The rating and the best score of a puzzle that belongs in it.
    fn judge(&self, puzzle: &Puzzle) -> Option<(Rating, Score)> {
        let verdict = solve(puzzle, &Budget::default());
        let best =
            verdict.best().filter(|_| matches!(verdict.clearings(), Some(..=MOST_CLEARINGS)))?;
        let appraisal = rate(puzzle, &Budget::default())?;
        let belongs = self.teaches.is_none_or(|motif| appraisal.motifs.contains(motif))
            && !(self.needs_patience && yields_to_greed(puzzle));
        belongs.then_some((appraisal.rating, best))
    }
}

fn main() {
    println!("name = \"Candidates\"");
    let (mut shapes, mut seeds) = (HashSet::new(), (0..).map(Seed::new));
    for chapter @ Chapter { name, places, .. } in &CHAPTERS {
        println!("\n[[chapter]]\nname = \"{name}\"");
        for place in places.split(' ') {
            let waves: Vec<_> = place.bytes().map(|digit| Combo::new(digit - b'0')).collect();
            let seed = seeds.next().expect("they never end");
            let puzzles = (0..SEEDS).filter_map(|index| play_backwards(&waves, seed.nth(index)));
            let fresh = puzzles.filter(|puzzle| !shapes.contains(&shape(puzzle)));
            let fitting = fresh.filter_map(|puzzle| Some((chapter.judge(&puzzle)?, puzzle)));
            // Among puzzles of one shape, the hardest has the most false leads.
            match fitting.take(CANDIDATES).min_by_key(|((rating, _), _)| Reverse(*rating)) {
                Some(((_, best), puzzle)) => {
                    println!("\n[[chapter.level]]\ncode = \"{puzzle}\"\nbest = {best}");
                    shapes.insert(shape(&puzzle));
                }
                None => eprintln!("{name}: nothing was found for {place}"),
            }
        }
    }
}

/// Puzzles with the same heights and the same length of hand look alike, whatever their digits.
/// This also keeps out any two that are the same under symmetry.
fn shape(puzzle: &Puzzle) -> ([Vec<u8>; 3], usize) {
    let stacks = puzzle.stacks();
    let heights: Vec<_> = stacks.rules().positions().map(|it| stacks.size(it)).collect();
    let sorted = |places: &[usize]| {
        let mut heights: Vec<_> = places.iter().map(|&place| heights[place]).collect();
        heights.sort_unstable();
        heights
    };
    ([sorted(&[0, 2, 6, 8]), sorted(&[1, 3, 5, 7]), sorted(&[4])], puzzle.hand().len())
}

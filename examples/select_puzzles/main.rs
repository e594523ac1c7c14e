//! Selects candidates for the puzzle campaign, and prints them as a pack file.
//!
//! ```text
//! cargo run --release --no-default-features --features tools --example select_puzzles > candidates.toml
//! ```
//!
//! It prints a few more than a chapter holds. Play them cold, drop the dull ones, and put the rest
//! in order in `questions/puzzles.toml`. Its output is the same on every run.

mod traits;

use std::cmp::Reverse;
use std::collections::HashSet;

use popnroll::push_pop::Combo;
use popnroll::push_pop::puzzle::Puzzle;
use popnroll::push_pop::puzzle::generator::{Seed, play_backwards};
use traits::{Traits, Trigger};

/// For each place in a chapter: so many that teach its lesson, from at most so many seeds.
const CANDIDATES: usize = 60;
const SEEDS: u64 = 400_000;

struct Chapter {
    name: &'static str,
    /// For each place, the waves that each push of the hand is to set off.
    places: &'static str,
    teaches: fn(&Traits) -> bool,
}

const CHAPTERS: [Chapter; 7] = [
    Chapter {
        name: "a line",
        places: "11 11 11 011 101 011 111 111 0101",
        teaches: |it| it.longest_combo == 1 && it.most_lines_at_once == 1,
    },
    Chapter {
        name: "two lines at once",
        places: "1 1 01 01 01 11 11 11 001 011 101 011 101",
        teaches: |it| it.longest_combo == 1 && it.most_lines_at_once >= 2,
    },
    Chapter {
        name: "what a pop uncovers",
        places: "2 2 3 02 02 12 21 22 03 13 012 102 003",
        teaches: |it| it.longest_combo >= 2,
    },
    Chapter {
        name: "leave that run alone",
        places: "02 02 02 03 03 12 002 012 003 102 022 0102 0013",
        teaches: |it| it.needs_patience && it.turns_down_a_run,
    },
    Chapter {
        name: "bury the trigger",
        places: "02 03 002 002 003 003 013 004 0003 0013 0103 0004 00103",
        teaches: |it| it.needs_patience && it.trigger == Trigger::BuriedLast,
    },
    Chapter {
        name: "long cascades",
        places: "05 05 06 005 005 006 015 0005 0006 007 00006 01005 000006",
        teaches: |it| it.needs_patience && it.longest_combo >= 5,
    },
    // Left to itself, the fifth always ends with two pushes onto one stack.
    Chapter {
        name: "bury the trigger, early",
        places: "002 003 003 0003 0003 0004 00004",
        teaches: |it| it.needs_patience && it.trigger == Trigger::BuriedEarly,
    },
];

fn main() {
    println!("name = \"Candidates\"");
    let (mut shapes, mut seeds) = (HashSet::new(), (0..).map(Seed::new));
    for Chapter { name, places, teaches } in CHAPTERS {
        println!("\n[[chapter]]\nname = \"{name}\"");
        for place in places.split(' ') {
            let waves: Vec<_> = place.bytes().map(|digit| Combo::new(digit - b'0')).collect();
            let seed = seeds.next().expect("they never end");
            let puzzles = (0..SEEDS).filter_map(|index| play_backwards(&waves, seed.nth(index)));
            let candidates = puzzles.filter_map(|puzzle| Some((Traits::of(&puzzle)?, puzzle)));
            let fitting =
                candidates.filter(|(it, puzzle)| teaches(it) && !shapes.contains(&shape(puzzle)));
            match fitting.take(CANDIDATES).min_by_key(|(traits, _)| Reverse(traits.interest())) {
                Some((traits, puzzle)) => {
                    println!("\n[[chapter.level]]\ncode = \"{puzzle}\"\nbest = {}", traits.best);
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

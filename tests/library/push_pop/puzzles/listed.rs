//! Puzzles whose answers come from a separate implementation that tries everything.

use popnroll::push_pop::Score;
use popnroll::push_pop::puzzle::Puzzle;

/// Each with its best score and its number of clearings.
pub fn all() -> Vec<(Puzzle, (Option<Score>, u64))> {
    let row = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        (fields[0].parse().unwrap(), (fields[1].parse().ok(), fields[2].parse().unwrap()))
    };
    include_str!("../../../data/puzzles.tsv").lines().skip(1).map(row).collect()
}

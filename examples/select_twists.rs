//! Selects candidates for the campaign of twists, and prints them as a pack file.
//!
//! ```text
//! cargo run --release --no-default-features --features tools --example select_twists > candidates.toml
//! ```
//!
//! It prints a few more than a chapter holds. Play them cold, drop the dull ones, and put the rest
//! in order in `levels/twists.toml`.

use std::cmp::Reverse;
use std::collections::HashSet;

use popnroll::pipes::Twist::{self, Cog, Crossing, Gem, Portal, Wall};
use popnroll::pipes::generator::{Level, Recipe, Seed, generate};
use popnroll::pipes::rating::rate;
use popnroll::pipes::solver::{Budget, Cancel};
use popnroll::pipes::{Board, Cell, Moves, Size, Tile};
use popnroll::rating::Rating;

const CANDIDATES: u64 = 80;

/// For each place in a chapter: the board's size, the par, and whether walls shape the board.
const PLACES: [(u8, u32, bool); 13] = [
    (3, 2, false),
    (4, 3, false),
    (3, 4, false),
    (4, 4, true),
    (4, 5, false),
    (5, 5, true),
    (3, 6, false),
    (4, 6, true),
    (4, 7, false),
    (5, 8, true),
    (4, 9, true),
    (4, 10, false),
    (5, 12, true),
];
/// The finale's: a size, a par, and the twists to mix.
const FINALE: [(u8, u32, &[Twist]); 13] = [
    (3, 3, &[Gem, Cog]),
    (4, 5, &[Gem, Portal]),
    (4, 6, &[Crossing, Cog]),
    (4, 6, &[Cog, Portal]),
    (4, 7, &[Gem, Crossing]),
    (5, 7, &[Wall, Crossing, Portal]),
    (4, 8, &[Wall, Gem, Cog]),
    (4, 9, &[Gem, Cog, Portal]),
    (5, 10, &[Wall, Gem, Crossing]),
    (4, 11, &[Gem, Crossing, Cog]),
    (5, 12, &[Wall, Gem, Cog, Portal]),
    (5, 13, &[Gem, Crossing, Cog, Portal]),
    (5, 14, &[Wall, Gem, Crossing, Cog, Portal]),
];

fn main() {
    println!("name = \"Candidates\"");
    let mut selection = Selection { shapes: HashSet::new(), places: 0 };
    for twist in [Wall, Gem, Crossing, Cog, Portal] {
        println!("\n[[chapter]]\nname = \"{twist}\"");
        for (size, par, has_walls) in PLACES {
            selection.fill(size, par, &[twist, if has_walls { Wall } else { twist }]);
        }
    }
    println!("\n[[chapter]]\nname = \"finale\"");
    for (size, par, twists) in FINALE {
        selection.fill(size, par, twists);
    }
}

struct Selection {
    shapes: HashSet<Vec<Cell>>,
    places: u64,
}

impl Selection {
    fn fill(&mut self, size: u8, par: u32, twists: &[Twist]) {
        self.places += 1;
        // A wall seldom matters to a short solution, so some places need a longer one.
        match (par..par + 5).find_map(|par| self.best(size, par, twists)) {
            Some(level) => {
                println!(
                    "\n[[chapter.level]]\ncode = \"{}\"\npar = {}",
                    level.board(),
                    level.par()
                );
                self.shapes.insert(shape(level.board()));
            }
            None => eprintln!("nothing was found for {twists:?}, size {size}, par {par}"),
        }
    }

    fn best(&self, size: u8, par: u32, twists: &[Twist]) -> Option<Level> {
        let pars = Moves::new(par)..=Moves::new(par + 1);
        let recipe =
            Recipe::new(Size::new(size).expect("a size"), pars).with_twists(twists.to_vec());
        let level =
            |index| generate(&recipe, Seed::new(self.places).nth(index), &Cancel::default());
        // One failure takes seconds, and shows that the place asks too much.
        let levels = (0..CANDIDATES).map_while(|index| level(index).ok());
        let fresh = levels.filter(|level| !self.shapes.contains(&shape(level.board())));
        let rated = fresh.filter_map(|level| Some((rating(level.board())?, level)));
        rated.min_by_key(|&(rating, _)| Reverse(rating)).map(|(_, level)| level)
    }
}

/// Among levels of one par, the highest has the trick. `None` unless each twist needs a decision.
fn rating(board: &Board) -> Option<Rating> {
    let appraisal = rate(board, &Budget::default().with_nodes(2_000_000))?;
    let are_needed = board.grid().twists().all(|twist| appraisal.motifs.contains(twist.motif()));
    are_needed.then_some(appraisal.rating)
}

/// The cells that never change. No two levels have the same.
fn shape(board: &Board) -> Vec<Cell> {
    let fixed = board.grid().tiles().filter(|&(_, tile)| !tile.is_movable() && tile != Tile::Free);
    fixed.map(|(cell, _)| cell).collect()
}

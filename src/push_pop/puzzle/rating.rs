//! Rates a puzzle by how likely simulated players are to find its best score.
//!
//! ```
//! use popnroll::push_pop::puzzle::rating::rate;
//! use popnroll::push_pop::puzzle::solver::Budget;
//!
//! let appraisal = rate(&".,3,5/.,25,./.,1,.:5".parse()?, &Budget::default()).ok_or("unrated")?;
//! assert!(appraisal.rating.get() < 900);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `docs/maintainers/rating.md` has the method in full.
mod motifs;
mod players;

use rustc_hash::FxHashMap;

use super::Puzzle;
use super::solver::{Budget, Key, Search};
use crate::push_pop::packed_stacks::PackedStacks;
use crate::push_pop::{Position, Push, Score};
use crate::rating::{Appraisal, Chances, Motif, Rating};

const MIDPOINT: f64 = 8.0;
/// The simulated players stumble on passing up points, where a person has to think of it.
const TURN_DOWN_BITS: f64 = 1.0;
/// They follow a cascade without fail, where a person has to read each wave.
const WAVE_BITS: f64 = 0.25;
/// And a person has to hold in mind each push that is further off than they look.
const FAR_PUSH_BITS: f64 = 0.8;

/// `None` if no pushes clear `puzzle`, or if proving its best score is too much for `budget`.
pub fn rate(puzzle: &Puzzle, budget: &Budget) -> Option<Appraisal> {
    let puzzle = puzzle.canonical();
    let (start, search) = (PackedStacks::of(puzzle.stacks()), Search::new(puzzle.hand(), budget));
    let mut rater = Rater { search, known: FxHashMap::default() };
    let best = rater.search.best(&start, 0).ok()??;
    let Prospect { chances, turned_down, positions } = rater.prospect(&start, 0, best)?;

    let mut game = puzzle.game();
    let pushes: Vec<Push> =
        positions.iter().map(|&it| game.push(it).ok()).collect::<Option<_>>()?;
    let waves = pushes.iter().flat_map(Push::waves).skip(1).map(|_| WAVE_BITS).sum::<f64>();
    let far_pushes = pushes.iter().skip(3).map(|_| FAR_PUSH_BITS).sum::<f64>();
    let surprisal =
        chances.surprisal() + TURN_DOWN_BITS * f64::from(turned_down) + waves + far_pushes;
    let patience = (turned_down > 0).then_some(Motif::TurnPointsDown);
    let motifs = motifs::of(&puzzle, &pushes).chain(patience).collect();
    Some(Appraisal { rating: Rating::of_surprisal(surprisal, MIDPOINT), motifs })
}

/// The best clearings from one board on.
#[derive(Clone)]
struct Prospect {
    /// Of finding one.
    chances: Chances,
    /// The fewest times that one passes up a push that scores more.
    turned_down: u8,
    /// The first that does so no more often.
    positions: Vec<Position>,
}

struct Rater<'a> {
    search: Search<'a>,
    known: FxHashMap<Key, Prospect>,
}

impl Rater<'_> {
    /// After so many digits are `pushed`, when the `best` clearing from there has that score.
    fn prospect(&mut self, stacks: &PackedStacks, pushed: u8, best: Score) -> Option<Prospect> {
        let key = (stacks.standard_key(), pushed);
        if let Some(known) = self.known.get(&key) {
            return Some(known.clone());
        }
        if self.search.hand_after(pushed).is_empty() {
            return Some(Prospect { chances: Chances::CERTAIN, turned_down: 0, positions: vec![] });
        }
        let choices = players::choices(&self.search, stacks, pushed);
        let most = choices.iter().map(|choice| choice.points).max();
        let all: Chances = choices.iter().map(|choice| choice.weight).sum();
        let mut right = Vec::new();
        for choice in choices {
            let rest = self.search.best(&choice.stacks, pushed + 1).ok()?;
            if let Some(rest) = rest.filter(|&rest| choice.points + rest == best) {
                let mut prospect = self.prospect(&choice.stacks, pushed + 1, rest)?;
                prospect.chances = prospect.chances * choice.weight / all;
                prospect.turned_down += u8::from(Some(choice.points) < most);
                prospect.positions.insert(0, choice.position);
                right.push(prospect);
            }
        }
        let chances = right.iter().map(|prospect| prospect.chances).sum();
        let prospect = Prospect { chances, ..right.into_iter().min_by_key(|it| it.turned_down)? };
        self.known.insert(key, prospect.clone());
        Some(prospect)
    }
}

//! How tempting each push is to the simulated players.
//!
//! The weakest likes any push that pops. The next looks two pushes ahead, and likes the most points.
//! The strongest does too, but first rules out pushes that leave some digit without partners.

use std::array::from_fn;

use crate::push_pop::packed_stacks::PackedStacks;
use crate::push_pop::puzzle::solver::Search;
use crate::push_pop::{Position, Score};
use crate::rating::{Chances, PLAYERS};

/// The regrets of a push that scores less than another, of one that scores nothing while another
/// does, and of one that is ruled out.
const LESS: u32 = 2;
const NOTHING: u32 = 4;
const RULED_OUT: u32 = 7;

pub struct Choice {
    pub position: Position,
    /// These two are what it leads to.
    pub stacks: PackedStacks,
    pub points: Score,
    pub weight: Chances,
}

/// Each push of the next digit, after so many are `pushed`.
pub fn choices(search: &Search, stacks: &PackedStacks, pushed: u8) -> Vec<Choice> {
    let pushes: Vec<_> = search.pushes(stacks, pushed).collect();
    let outlook = |(_, stacks, points): &(Position, PackedStacks, Score)| -> [_; PLAYERS] {
        let next = search.pushes(stacks, pushed + 1).map(|(.., points)| points).max();
        let in_two = (*points + next.unwrap_or_default()).get();
        let may_clear = search.may_clear(stacks, pushed + 1);
        [Some(points.get().min(1)), Some(in_two), may_clear.then_some(in_two)]
    };
    let outlooks: Vec<_> = pushes.iter().map(outlook).collect();
    let best: [_; PLAYERS] = from_fn(|player| outlooks.iter().filter_map(|it| it[player]).max());
    let choice = |((position, stacks, points), outlook): (_, [Option<u64>; PLAYERS])| {
        let regrets = from_fn(|player| match outlook[player] {
            outlook if outlook == best[player] => 0,
            Some(1..) => LESS,
            Some(0) => NOTHING,
            None => RULED_OUT,
        });
        Choice { position, stacks, points, weight: Chances::of_regrets(regrets) }
    };
    pushes.into_iter().zip(outlooks).map(choice).collect()
}

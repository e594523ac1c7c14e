//! How tempting each move is to the simulated players.
//!
//! A player follows one gap for a few moves, as people do, and likes a move by the best estimate
//! that it leads to, the sooner the better.

use std::array::from_fn;

use super::position::{Position, Routes};
use crate::pipes::packed::Edge;
use crate::rating::{Chances, PLAYERS};

/// How many moves each looks ahead.
const SIGHTS: [u32; PLAYERS] = [1, 3, 5];
/// A player would spend so many moves to lower the estimate by one.
const PATIENCE: u32 = 4;
/// About how many positions it takes to weigh one move.
pub const COST: usize = 24;

/// Each legal move, with its weight.
pub fn choices(routes: &mut Routes, position: &Position) -> Vec<(Edge, Chances)> {
    let moves = routes.moves(position);
    let outlooks: Vec<_> = moves.map(|edge| (edge, outlook(routes, position, edge, 1))).collect();
    let best = outlooks.iter().fold([u32::MAX; _], |best, &(_, outlook)| better(best, outlook));
    let weight =
        |outlook: [u32; PLAYERS]| Chances::of_regrets(from_fn(|it| outlook[it] - best[it]));
    outlooks.into_iter().map(|(edge, outlook)| (edge, weight(outlook))).collect()
}

/// The best that each player sees by way of `edge`, which is the move at `depth`. Lower is better.
fn outlook(routes: &mut Routes, before: &Position, edge: Edge, depth: u32) -> [u32; PLAYERS] {
    let position = routes.after(before, edge);
    let value = PATIENCE * u32::from(position.estimate()) + depth;
    let mut best = SIGHTS.map(|sight| if depth <= sight { value } else { u32::MAX });
    if depth < SIGHTS[PLAYERS - 1] {
        for next in routes.moves_into(edge.from, position.holes).filter(|it| it.from != edge.to) {
            best = better(best, outlook(routes, &position, next, depth + 1));
        }
    }
    best
}

fn better(one: [u32; PLAYERS], other: [u32; PLAYERS]) -> [u32; PLAYERS] {
    from_fn(|player| one[player].min(other[player]))
}

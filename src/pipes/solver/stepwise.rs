//! Searches one route as people play: fetch a hole, slide a pipe into it, and again.
//!
//! Holes that no pipe is waiting for stay where they are, so a board with many of them has far fewer
//! positions to try than move by move. The search is [`exact`] if it goes on from every position,
//! and a [`beam`] if from only the most promising.

mod area;
mod arrivals;
mod ceiling;
mod fetch;
mod ranking;
mod search;
mod steps;
mod targets;

use ceiling::Ceiling;
use ranking::Ranking;
use search::Search;
pub use targets::MOST_PIPES;
use targets::{LARGEST_TEAM, Targets};

use super::meter::{Claim, Meter};
use super::routes::Goal;
use super::verdict::Bounded;
use crate::budget::Limit;
use crate::pipes::packed::Edge;

/// A shortest way to build a route of at most [`MOST_PIPES`], if there is one within `moves`.
pub fn exact<'a>(goal: &Goal, moves: usize, meter: &'a Meter<'a>) -> Result<Bounded, Limit> {
    Search::new(&Targets::new(goal, LARGEST_TEAM), &Ceiling::new(moves), None, meter).run()
}

/// Some way to build a route within `moves`, from `width` positions at each number of moves.
pub fn beam<'a>(
    goal: &Goal,
    moves: usize,
    width: usize,
    meter: &'a Meter<'a>,
) -> Result<Option<Vec<Edge>>, Limit> {
    // The ranking asks how far each pipe has to go, so each has a target of its own.
    let (targets, ranking) = (Targets::new(goal, 1), Ranking::new(width));
    let mut claim = Claim::new(meter);
    claim.add(ranking.bytes())?;
    Ok(match Search::new(&targets, &Ceiling::new(moves), Some(ranking), meter).run()? {
        Bounded::Solution(edges) => Some(edges),
        Bounded::Nothing | Bounded::Impossible => None,
    })
}

//! Where the holes were in the layouts that a search has gone on from.
//!
//! A layout is *outdone* if an earlier one has the same pipes, and could move its holes to the same
//! places in the moves that it has to spare. That is so of most, and the search drops them.

use rustc_hash::FxHashMap;

use super::area::{Area, Spot};
use super::targets::{Layout, Targets};
use crate::budget::Limit;
use crate::pipes::solver::meter::Claim;

/// A hash table has spare room, and holds its old entries too while it grows.
const BYTES_PER_ARRANGEMENT: usize = 4 * size_of::<(u128, Vec<Arrival>)>();
/// So has a vector.
const BYTES_PER_ARRIVAL: usize = 3 * size_of::<Arrival>();

/// By the arrangement of the pipes, and then in the order of the moves made.
#[derive(Default)]
pub struct Arrivals(FxHashMap<u128, Vec<Arrival>>);

#[derive(Clone, Copy)]
struct Arrival {
    holes: Area,
    moves: usize,
}

impl Arrivals {
    /// Whether a `layout` that took so many `moves` is outdone.
    pub fn outdo(&self, layout: &Layout, moves: usize, targets: &Targets) -> bool {
        let pipes = targets.pipes(layout);
        let Some(earlier) = self.0.get(&Spot::number(pipes)) else { return false };
        let open = targets.board - pipes.iter().copied().collect();
        earlier.iter().rev().any(|it| can_move(it.holes, layout.holes, open, moves - it.moves))
    }

    /// Notes a layout, and tells whether it is the first to have come by so many `moves`.
    pub fn insert(
        &mut self,
        pipes: &[Spot],
        holes: Area,
        moves: usize,
        claim: &mut Claim,
    ) -> Result<bool, Limit> {
        let earlier = self.0.entry(Spot::number(pipes)).or_default();
        let mut as_soon = earlier.iter().rev().take_while(|it| it.moves == moves);
        let is_first = as_soon.all(|it| it.holes != holes);
        if is_first {
            claim
                .add(BYTES_PER_ARRIVAL + BYTES_PER_ARRANGEMENT * usize::from(earlier.is_empty()))?;
            earlier.push(Arrival { holes, moves });
        }
        Ok(is_first)
    }
}

/// Sends each hole to the nearest place that wants one, so it may miss a way that there is.
fn can_move(from: Area, to: Area, open: Area, mut moves: usize) -> bool {
    let mut wanting = to - from;
    wanting.len() <= moves
        && (from - to).iter().all(|hole| {
            let mut reached = hole.area();
            while (reached & wanting).is_empty() && moves > 0 {
                (reached, moves) = (reached | (reached.beside() & open), moves - 1);
            }
            let place = (reached & wanting).iter().next();
            place.inspect(|place| wanting = wanting - place.area()).is_some()
        })
}

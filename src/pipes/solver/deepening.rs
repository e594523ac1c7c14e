//! Iterative deepening: tries 1, 2, 3... moves on every route that could do with so few.

use super::exact::Exact;
use super::incumbent::Incumbent;
use super::instance::Instance;
use super::meter::Meter;
use super::node::Node;
use super::routes::{self, CandidateRoutes, Status};
use super::verdict::{Bounds, Obstacle, Verdict};
use crate::budget::Limit;
use crate::pipes::{Moves, Twist};

/// Raises the lower bound on par until it meets the incumbent.
pub struct Deepening<'a> {
    instance: &'a Instance,
    meter: &'a Meter<'a>,
    report: &'a mut dyn FnMut(&Bounds),
    bounds: Bounds,
    candidates: CandidateRoutes<'a>,
    incumbent: Incumbent<'a>,
}

impl<'a> Deepening<'a> {
    pub fn new(
        instance: &'a Instance,
        meter: &'a Meter<'a>,
        report: &'a mut dyn FnMut(&Bounds),
    ) -> Self {
        let (candidates, incumbent) =
            (CandidateRoutes::new(instance, meter), Incumbent::new(instance, meter));
        Self { instance, meter, report, bounds: Bounds::default(), candidates, incumbent }
    }

    /// On positions packed into a `W`.
    pub fn run<W: Node>(mut self) -> Verdict {
        let result = self.deepen(&mut Exact::<W>::new(self.instance, self.meter));
        let limit = result.err().map(|limit| match limit {
            Limit::Memory => self.incumbent.find_any(&self.candidates).err().unwrap_or(limit),
            _ => limit,
        });
        match (limit, self.incumbent.slides()) {
            (Some(limit), best) => {
                Verdict::Undecided { limit, best, at_least: self.bounds.at_least }
            }
            (None, Some(slides)) => Verdict::Optimal(slides),
            (None, None) => Verdict::Unsolvable(self.obstacle()),
        }
    }

    /// Goes on until no solution can be shorter than the incumbent, if there is one.
    fn deepen<W: Node>(&mut self, exact: &mut Exact<'a, W>) -> Result<(), Limit> {
        let mut moves = 1;
        while !self.candidates.are_exhausted() && !self.incumbent.is_within(moves) {
            self.tell(moves);
            self.candidates.list_up_to(moves)?;
            for rank in self.candidates.ranks(moves) {
                while self.incumbent.take_turn(&self.candidates, moves)? {
                    self.tell(moves);
                }
                if self.incumbent.is_within(moves) {
                    return Ok(());
                }
                // With no solution in hand, the beams must not wait long for their turn.
                let most_moves = self.incumbent.length().map_or(moves, |length| length - 1);
                let outcome = exact.search(rank, &mut self.candidates[rank], moves, most_moves)?;
                if outcome.is_exhaustive {
                    self.candidates[rank].status = Status::Done;
                }
                self.incumbent.offer(outcome.solution);
            }
            moves += 1;
        }
        Ok(())
    }

    /// Reports the bounds if they are news, now that no solution is shorter than `moves`.
    fn tell(&mut self, moves: usize) {
        let at_least = Moves::new(moves.try_into().unwrap_or(u32::MAX));
        let bounds = Bounds { at_least, best: self.incumbent.slides() };
        if bounds != self.bounds {
            (self.report)(&bounds);
            self.bounds = bounds;
        }
    }

    /// Why the board, which is proven unsolvable, is so.
    fn obstacle(&self) -> Obstacle {
        if !routes::are_ruled_out(self.instance, self.meter) {
            Obstacle::Jammed
        } else if self.instance.board.grid().twists().any(|twist| twist == Twist::Gem) {
            Obstacle::MissedGem
        } else {
            Obstacle::NoRoute
        }
    }
}

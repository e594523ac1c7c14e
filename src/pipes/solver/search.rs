//! Tries solutions of 1, 2, 3... moves, each by the search that is cheapest for it.

use super::floor::Step;
use super::goal::Goal;
use super::leads::{Leads, Status};
use super::meet::{self, Meet, Word};
use super::meter::Meter;
use super::probe::{Finding, probe};
use super::puzzle::Puzzle;
use super::scout::Scout;
use super::{Limit, Obstacle, Verdict, routes};

/// The search for a shortest solution, on positions packed into a `W`.
pub struct Search<'a, W> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    leads: Leads<'a>,
    scout: Scout<'a>,
    meet: Option<Meet<'a, W>>,
    /// The effort at which a lead is worth starting a [`Meet`] for; `None` if none ever is.
    meet_fee: Option<u64>,
}

impl<'a, W: Word> Search<'a, W> {
    pub fn new(puzzle: &'a Puzzle, meter: &'a Meter<'a>) -> Self {
        let (leads, scout) = (Leads::new(puzzle, meter), Scout::new(puzzle, meter));
        Self { puzzle, meter, leads, scout, meet: None, meet_fee: meet::fee(puzzle) }
    }

    pub fn run(mut self) -> Verdict {
        let slides = |steps: Vec<Step>| self.puzzle.floor.slides(&steps);
        match self.deepen() {
            Ok(Some(steps)) => Verdict::Optimal(slides(steps)),
            Ok(None) => Verdict::Unsolvable(self.obstacle()),
            Err(mut limit) => {
                if limit == Limit::Memory {
                    self.meet = None;
                    limit = self.scout.insist(&self.leads).err().unwrap_or(limit);
                }
                Verdict::Undecided { limit, best: self.scout.best.map(slides) }
            }
        }
    }

    /// A shortest solution, unless there is none.
    fn deepen(&mut self) -> Result<Option<Vec<Step>>, Limit> {
        let mut moves = 0;
        while !self.leads.are_spent() {
            moves += 1;
            self.leads.list_up_to(moves)?;
            if let Some(steps) = self.solve_in(moves)? {
                return Ok(Some(steps));
            }
        }
        Ok(None)
    }

    /// A solution of `moves`, given that there is no shorter one.
    fn solve_in(&mut self, moves: usize) -> Result<Option<Vec<Step>>, Limit> {
        if let Some(steps) = self.scout_for(moves)? {
            return Ok(Some(steps));
        }
        let met = match self.meet_in(moves) {
            Err(Limit::Memory) => {
                self.abandon_meet();
                None
            }
            finding => finding?,
        };
        match met {
            Some(Finding::Solution(steps)) => Ok(Some(steps)),
            Some(Finding::Nothing) => self.probe_in(moves, &[Status::Probing]),
            Some(Finding::Impossible) => {
                self.end_meet(Status::Dead);
                self.probe_in(moves, &[Status::Probing])
            }
            None => self.probe_in(moves, &[Status::Probing, Status::Meeting]),
        }
    }

    /// Gives the scout its turn. Its solution is a shortest one if it is as short as `moves`.
    fn scout_for(&mut self, moves: usize) -> Result<Option<Vec<Step>>, Limit> {
        self.scout.take_turn(&self.leads)?;
        Ok(self.scout.best.take_if(|best| best.len() <= moves))
    }

    /// Hands the costly leads to the meet. Then its answer for them, unless it is still behind.
    fn meet_in(&mut self, moves: usize) -> Result<Option<Finding>, Limit> {
        let Some(fee) = self.meet_fee else { return Ok(None) };
        let fee = fee.max(self.meet.as_ref().map_or(0, Meet::widest_front));
        let mut effort = 0;
        for lead in self.leads.within(moves) {
            if lead.status == Status::Probing && lead.effort > fee {
                let meet = match &mut self.meet {
                    Some(meet) => meet,
                    none => none.insert(Meet::new(self.puzzle, self.meter)?),
                };
                meet.add(&Goal::new(self.puzzle, lead.route))?;
                lead.status = Status::Meeting;
            }
            if lead.status == Status::Meeting {
                effort += lead.effort;
            }
        }
        self.meet.as_mut().map_or(Ok(None), |meet| meet.search(moves, effort))
    }

    /// Probes each lead that has one of the `statuses`.
    fn probe_in(&mut self, moves: usize, statuses: &[Status]) -> Result<Option<Vec<Step>>, Limit> {
        for bound in 0..=moves {
            let mut rank = 0;
            while let Some(lead) = self.leads.get_mut(bound, rank) {
                rank += 1;
                if !statuses.contains(&lead.status) {
                    continue;
                }
                let before = self.meter.nodes();
                match probe(self.puzzle, lead.route, moves, self.meter) {
                    Ok(Finding::Solution(steps)) => return Ok(Some(steps)),
                    Ok(Finding::Nothing) => lead.effort += self.meter.nodes() - before,
                    Ok(Finding::Impossible) => lead.status = Status::Dead,
                    Err(Limit::Memory) if self.meet.is_some() => {
                        self.abandon_meet();
                        return self.probe_in(moves, &[Status::Probing]);
                    }
                    Err(limit) => return Err(limit),
                }
                if let Some(steps) = self.scout_for(moves)? {
                    return Ok(Some(steps));
                }
            }
        }
        Ok(None)
    }

    /// Leaves all the memory to the probes.
    fn abandon_meet(&mut self) {
        self.meet_fee = None;
        self.end_meet(Status::Probing);
    }

    /// Frees the meet, and gives its leads a new `status`.
    fn end_meet(&mut self, status: Status) {
        self.meet = None;
        for lead in self.leads.within(usize::MAX).filter(|it| it.status == Status::Meeting) {
            lead.status = status;
        }
    }

    /// Why the board, which is proven unsolvable, is so.
    fn obstacle(&self) -> Obstacle {
        if routes::are_ruled_out(self.puzzle, self.meter) {
            Obstacle::NoRoute
        } else {
            Obstacle::Jammed
        }
    }
}

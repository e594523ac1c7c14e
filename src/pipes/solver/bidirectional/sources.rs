//! The positions that a frontier starts from. They can be many, so they are listed lowest first.

use super::potential::{Height, Potential};
use crate::budget::Limit;
use crate::pipes::packed::{PackedBoard, Piece, Slot, Slots};
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::node::{Node, Tag};
use crate::pipes::solver::routes::Goal;

/// All positions that have some pieces in common, and the rest wherever a [`Choice`] allows.
pub struct Sources {
    common: PackedBoard,
    choices: Vec<Choice>,
    /// Every pipe that any of them has.
    pipes: PackedBoard,
    pub lowest: Height,
    pub highest: Height,
}

/// So many of one piece, in any of some slots.
struct Choice {
    piece: Piece,
    count: usize,
    /// With what the piece adds to the potential there, lowest first.
    slots: Vec<(Height, Slot)>,
}

impl Choice {
    fn new(piece: Piece, count: usize, among: Slots, potential: &Potential) -> Self {
        let rise = |slot| (potential.of(piece, slot) - potential.of(Piece::BLANK, slot), slot);
        let mut slots: Vec<_> = among.iter().map(rise).collect();
        slots.sort_unstable();
        Self { piece, count, slots }
    }
}

impl Sources {
    /// The start, with each choice of the pipes that the route is to have.
    pub fn start(goal: &Goal, potential: &Potential) -> Self {
        let choice =
            |piece| Choice::new(piece, goal.wanted(piece).len(), goal.copies(piece), potential);
        let holes = goal.holes.iter().map(|slot| (slot, Piece::HOLE)).collect();
        Self::new(holes, goal.kinds().map(choice).collect(), goal, potential)
    }

    /// The built route, with the holes anywhere beside it.
    pub fn built(goal: &Goal, potential: &Potential) -> Self {
        let choice = |component: Slots| {
            let holes = (component & goal.holes).len();
            Choice::new(Piece::HOLE, holes, component - goal.route.slots, potential)
        };
        let pipes = goal.route.slots.iter().map(|slot| (slot, goal.route.pipes[slot])).collect();
        Self::new(pipes, goal.graph.components().map(choice).collect(), goal, potential)
    }

    fn new(common: PackedBoard, choices: Vec<Choice>, goal: &Goal, potential: &Potential) -> Self {
        let base = goal.graph.slots().iter().map(|slot| potential.of(common.at(slot), slot)).sum();
        let (mut lowest, mut highest, mut pipes) = (base, base, common);
        for Choice { piece, count, slots } in &choices {
            lowest += total(&slots[..*count]);
            highest += total(&slots[slots.len() - count..]);
            if *piece != Piece::HOLE {
                pipes = pipes.overlaid(slots.iter().map(|&(_, slot)| (slot, *piece)).collect());
            }
        }
        Self { common, choices, pipes, lowest, highest }
    }

    /// One of `nodes`, which are all at this `potential`, that is a source.
    pub fn find<W: Node>(&self, nodes: &[W], potential: Height) -> Option<W> {
        if potential < self.lowest {
            return None;
        }
        let (common, pipes) = (W::pack(self.common), W::pack(self.pipes));
        let mask = PackedBoard(common).piece_mask();
        let has_own_pipes =
            |node: W| (node ^ pipes) & PackedBoard(node.bare()).pipe_mask() == 0.into();
        nodes.iter().copied().find(|&node| node & mask == common && has_own_pipes(node))
    }

    /// Makes `nodes` those that are at this `potential`.
    pub fn list<W: Node>(
        &self,
        potential: Height,
        nodes: &mut MeteredVec<W>,
        meter: &Meter,
    ) -> Result<(), Limit> {
        nodes.clear();
        if potential > self.highest {
            return Ok(());
        }
        complete(
            self.common,
            &self.choices,
            [0, 0],
            potential - self.lowest,
            &mut |source, left| {
                meter.tick()?;
                if left == 0 { nodes.push(W::pack(source).tagged(Tag::SOURCE)) } else { Ok(()) }
            },
        )
    }
}

type Report<'a> = dyn FnMut(PackedBoard, Height) -> Result<(), Limit> + 'a;

fn total(slots: &[(Height, Slot)]) -> Height {
    slots.iter().map(|&(rise, _)| rise).sum()
}

/// Makes the `choices` on `board` in every way that is at most `excess` above the lowest, and reports
/// each with what it leaves of that. The first has `placed` so many pieces, and `passed` so many slots.
fn complete(
    board: PackedBoard,
    choices: &[Choice],
    [placed, passed]: [usize; 2],
    excess: Height,
    report: &mut Report,
) -> Result<(), Limit> {
    let [Choice { piece, count, slots }, later @ ..] = choices else {
        return report(board, excess);
    };
    if placed == *count {
        return complete(board, later, [0, 0], excess, report);
    }
    let (rise, slot) = slots[placed + passed];
    complete(board.with(slot, *piece), choices, [placed + 1, passed], excess, report)?;
    // To pass over a slot is to take the lowest that was not needed until now.
    match slots.get(count + passed).map(|(instead, _)| excess - (instead - rise)) {
        Some(left @ 0..) => complete(board, choices, [placed, passed + 1], left, report),
        _ => Ok(()),
    }
}

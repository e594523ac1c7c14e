//! Every arrangement of the holes, and the moves between them.

use super::move_order::MoveOrder;
use crate::budget::Limit;
use crate::pipes::packed::{Edge, Slots};
use crate::pipes::solver::instance::{Instance, Key};
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::node::Tag;
use crate::pipes::solver::transposition::TranspositionTable;

/// The number of an arrangement of the holes.
pub type Arrangement = usize;

pub const START: Arrangement = 0;

/// Each move takes one hole to the other colour of a chessboard. So an arrangement comes either
/// only after even numbers of moves, or only after odd ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    pub const BOTH: [Self; 2] = [Self::Even, Self::Odd];

    pub const fn of(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::Even } else { Self::Odd }
    }

    pub const fn other(self) -> Self {
        Self::of(self as usize + 1)
    }
}

/// A move, and the arrangement that it leads to.
#[derive(Clone, Copy)]
pub struct Link {
    pub edge: Edge,
    /// Of the move back.
    pub return_tag: Tag,
    /// The lowest tag in the target from which the move back is needed.
    pub threshold: Tag,
    pub target: Arrangement,
}

/// The puzzle with all its tiles alike. Which moves are legal depends on nothing more.
pub struct HoleGraph<'a> {
    pub order: MoveOrder,
    holes: MeteredVec<'a, Slots>,
    by_parity: [MeteredVec<'a, Arrangement>; 2],
    links: MeteredVec<'a, Link>,
    /// Where each arrangement's links begin, and where the last ones end.
    bounds: MeteredVec<'a, usize>,
}

impl<'a> HoleGraph<'a> {
    pub fn new(instance: &Instance, meter: &'a Meter<'a>) -> Result<Self, Limit> {
        let (mut holes, mut links, mut bounds) =
            (MeteredVec::new(meter), MeteredVec::new(meter), MeteredVec::new(meter));
        let order = MoveOrder::new(&instance.graph);
        let key = |holes: Slots| Key(holes.bits().into());
        let mut numbers = TranspositionTable::new(meter);
        numbers.visit(key(instance.holes), START)?;
        holes.push(instance.holes)?;
        bounds.push(0)?;
        while let Some(&before) = holes.get(bounds.len() - 1) {
            for edge in instance.graph.edges_into(before) {
                meter.tick()?;
                let target = numbers.get(key(edge.moving(before))).unwrap_or(holes.len());
                if target == holes.len() {
                    numbers.visit(key(edge.moving(before)), target)?;
                    holes.push(edge.moving(before))?;
                }
                let return_tag = order.tag(edge.reversed());
                links.push(Link { edge, return_tag, threshold: Tag::SOURCE, target })?;
            }
            bounds.push(links.len())?;
        }
        let mut by_parity = [MeteredVec::new(meter), MeteredVec::new(meter)];
        let dark = instance.graph.dark_slots();
        for (arrangement, &holes) in holes.iter().enumerate() {
            let parity = Parity::of((holes & dark).len() + (instance.holes & dark).len());
            by_parity[parity as usize].push(arrangement)?;
        }
        let mut graph = Self { order, holes, by_parity, links, bounds };
        for number in 0..graph.links.len() {
            meter.poll()?;
            graph.links[number].threshold = graph.threshold(graph.links[number]);
        }
        Ok(graph)
    }

    /// A position's tag is the return tag of one of its arrangement's links.
    fn threshold(&self, link: Link) -> Tag {
        let mut tags = self.links(link.target).iter().map(|earlier| earlier.return_tag);
        tags.find(|&tag| self.order.filter(link.return_tag).admits(tag)).unwrap_or(Tag::SOURCE)
    }

    pub fn len(&self) -> usize {
        self.holes.len()
    }

    /// The arrangements that an even, or an odd, number of moves lead to.
    pub fn arrangements(&self, parity: Parity) -> &[Arrangement] {
        &self.by_parity[parity as usize]
    }

    pub fn holes(&self, arrangement: Arrangement) -> Slots {
        self.holes[arrangement]
    }

    /// In the [`MoveOrder`] of the moves back.
    pub fn links(&self, arrangement: Arrangement) -> &[Link] {
        &self.links[self.bounds[arrangement]..self.bounds[arrangement + 1]]
    }
}

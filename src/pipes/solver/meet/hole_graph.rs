//! Every arrangement of the holes, and the steps between them.

use super::order::{Order, Tag};
use crate::pipes::solver::Limit;
use crate::pipes::solver::floor::Step;
use crate::pipes::solver::meter::{Meter, Stock};
use crate::pipes::solver::position::Position;
use crate::pipes::solver::puzzle::Puzzle;
use crate::pipes::solver::slots::Slots;
use crate::pipes::solver::table::Table;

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

/// How many arrangements there are. Within a region, the holes can be put anywhere.
pub fn size(puzzle: &Puzzle) -> u64 {
    let choices = |region: Slots| {
        let (slots, holes) = (region.len() as u64, (region & puzzle.holes).len() as u64);
        (0..holes).fold(1, |ways, placed| ways * (slots - placed) / (placed + 1))
    };
    puzzle.floor.regions().map(choices).product()
}

/// A step, and the arrangement that it leads to.
#[derive(Clone, Copy)]
pub struct Link {
    pub step: Step,
    /// Of the step back.
    pub return_tag: Tag,
    /// The lowest tag in the target from which the step back is needed.
    pub threshold: Tag,
    pub target: Arrangement,
}

/// The puzzle with all its tiles alike. Which steps are legal depends on nothing more.
pub struct HoleGraph<'a> {
    pub order: Order,
    holes: Stock<'a, Slots>,
    by_parity: [Stock<'a, Arrangement>; 2],
    links: Stock<'a, Link>,
    /// Where each arrangement's links begin, and where the last ones end.
    bounds: Stock<'a, usize>,
}

impl<'a> HoleGraph<'a> {
    pub fn new(puzzle: &Puzzle, meter: &'a Meter<'a>) -> Result<Self, Limit> {
        let (mut holes, mut links, mut bounds) =
            (Stock::new(meter), Stock::new(meter), Stock::new(meter));
        let order = Order::new(&puzzle.floor);
        let key = |holes: Slots| Position::default().with_holes(holes);
        let mut numbers = Table::new(meter);
        numbers.visit(key(puzzle.holes), START)?;
        holes.push(puzzle.holes)?;
        bounds.push(0)?;
        while let Some(&before) = holes.get(bounds.len() - 1) {
            let position = key(before);
            for step in puzzle.floor.steps_into(before) {
                meter.tick()?;
                let target = numbers.get(position.after(step)).unwrap_or(holes.len());
                if target == holes.len() {
                    numbers.visit(position.after(step), target)?;
                    holes.push(step.moving(before))?;
                }
                let return_tag = order.tag(step.reversed());
                links.push(Link { step, return_tag, threshold: Tag::SOURCE, target })?;
            }
            bounds.push(links.len())?;
        }
        let mut by_parity = [Stock::new(meter), Stock::new(meter)];
        let dark = puzzle.floor.dark_slots();
        for (arrangement, &holes) in holes.iter().enumerate() {
            let parity = Parity::of((holes & dark).len() + (puzzle.holes & dark).len());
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
        tags.find(|&tag| self.order.gate(link.return_tag).admits(tag)).unwrap_or(Tag::SOURCE)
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

    /// In the [`Order`] of the steps back.
    pub fn links(&self, arrangement: Arrangement) -> &[Link] {
        &self.links[self.bounds[arrangement]..self.bounds[arrangement + 1]]
    }
}

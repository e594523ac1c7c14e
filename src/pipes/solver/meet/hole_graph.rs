//! Every arrangement of the holes, and the steps between them.

use std::ops::Range;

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
    pub target: Arrangement,
}

/// The puzzle with all its tiles alike. Which steps are legal depends on nothing more.
pub struct HoleGraph<'a> {
    holes: Stock<'a, Slots>,
    links: Stock<'a, Link>,
    /// Where each arrangement's links begin, and where the last ones end.
    bounds: Stock<'a, usize>,
}

impl<'a> HoleGraph<'a> {
    pub fn new(puzzle: &Puzzle, meter: &'a Meter<'a>) -> Result<Self, Limit> {
        let (mut holes, mut links, mut bounds) =
            (Stock::new(meter), Stock::new(meter), Stock::new(meter));
        let key = |holes: Slots| Position::from_bits(holes.bits().into());
        let mut numbers = Table::new(meter);
        numbers.visit(key(puzzle.holes), START)?;
        holes.push(puzzle.holes)?;
        bounds.push(0)?;
        while let Some(&before) = holes.get(bounds.len() - 1) {
            for step in puzzle.floor.steps_into(before) {
                meter.tick()?;
                let after = (before - Slots::of(step.to)) | Slots::of(step.from);
                let target = numbers.get(key(after)).unwrap_or(holes.len());
                if target == holes.len() {
                    numbers.visit(key(after), target)?;
                    holes.push(after)?;
                }
                links.push(Link { step, target })?;
            }
            bounds.push(links.len())?;
        }
        Ok(Self { holes, links, bounds })
    }

    pub fn arrangements(&self) -> Range<Arrangement> {
        0..self.holes.len()
    }

    pub fn holes(&self, arrangement: Arrangement) -> Slots {
        self.holes[arrangement]
    }

    pub fn links(&self, arrangement: Arrangement) -> &[Link] {
        &self.links[self.bounds[arrangement]..self.bounds[arrangement + 1]]
    }
}

//! The ways to bring a hole to the *gate*, the cell that a pipe is about to enter.
//!
//! Any other move of a hole can wait until the pipe has moved, at no cost, so leaving those out loses
//! no shortest solution. The one exception is a hole that has to *hurry* through the gate:
//!
//! ```text
//!   # . #     The pipe is to go right, and then right again. One hole stops in the gate. The other
//!   h x x     must have gone through it already, or the pipe will be in its way.
//!   # . #
//! ```

use super::area::{Area, Spot};
use super::ceiling::Ceiling;
use crate::pipes::packed::MOST_SLOTS;

/// Its buffers are used again for each gate.
pub struct Fetch<'a> {
    ceiling: &'a Ceiling,
    /// Where the holes are at first.
    holes: Area,
    /// The cells that no pipe of the route is in, once the pipe has moved.
    open_after: Area,
    /// The open cells that are 0, 1, 2... steps from the gate.
    rings: Vec<Area>,
    /// For some cells beyond the gate, the holes that would have to hurry to get there as soon.
    hurried: Vec<(Area, Area)>,
    found: Vec<(Area, usize)>,
}

/// A cell, and its steps from the gate. Holes are taken and placed in this order, so that no
/// arrangement comes twice.
type Ranked = (usize, Area);

#[derive(Clone, Copy)]
struct Partial {
    holes: Area,
    moves: usize,
    last_taken: Ranked,
    last_placed: Ranked,
    /// The holes that may be taken: each would have to hurry to every cell filled beyond the gate.
    takeable: Area,
}

impl<'a> Fetch<'a> {
    pub fn new(ceiling: &'a Ceiling) -> Self {
        let (holes, open_after, rings) = (Area::NONE, Area::NONE, Vec::with_capacity(MOST_SLOTS));
        Self { ceiling, holes, open_after, rings, hurried: Vec::new(), found: Vec::new() }
    }

    /// Each arrangement of the `holes` that is worth making for a `pipe` to enter the `gate`, with the
    /// `moves` that are spent anyway and those that it takes. Holes can move where it is `open`.
    pub fn all(
        &mut self,
        [pipe, gate]: [Spot; 2],
        holes: Area,
        open: Area,
        moves: usize,
    ) -> &[(Area, usize)] {
        (self.holes, self.open_after) = (holes, (open - gate.area()) | pipe.area());
        self.rings.clear();
        self.rings.extend(gate.area().rings(open));
        self.hurried.clear();
        self.found.clear();
        let none = (0, Area::NONE);
        let start = Partial { holes, moves, last_taken: none, last_placed: none, takeable: holes };
        if holes.has(gate) {
            self.go_on(start);
        } else {
            self.fill((0, gate.area()), start);
        }
        &self.found
    }

    /// Notes an arrangement, then sends one more hole through the gate.
    fn go_on(&mut self, so_far: Partial) {
        self.found.push((so_far.holes, so_far.moves));
        let taken = self.holes - so_far.holes;
        if so_far.takeable == taken {
            return;
        }
        for steps in 1..self.rings.len() {
            let (before, ring) = (self.rings[steps - 1], self.rings[steps]);
            if (before & so_far.holes).is_empty() || !self.ceiling.allows(so_far.moves + steps + 1)
            {
                break;
            }
            // A hole that can stop short of a cell may as well go the rest of the way later.
            let cells = ring - so_far.holes - self.holes - (before - so_far.holes).beside();
            for cell in cells.iter().map(|cell| (steps, cell.area())) {
                let takeable = so_far.takeable & self.hurried_to(cell);
                if cell > so_far.last_placed && (taken - takeable).is_empty() && takeable != taken {
                    self.fill(cell, Partial { takeable, ..so_far });
                }
            }
        }
    }

    /// Fills a `cell` with each hole that has no other on a shortest way to the gate: that other
    /// one would do as well.
    fn fill(&mut self, cell: Ranked, so_far: Partial) {
        let (unmoved, mut shadow) = (self.holes & so_far.holes, Area::NONE);
        for steps in 1..self.rings.len() {
            let (ring, moves) = (self.rings[steps], so_far.moves + steps + cell.0);
            let lit = ring - shadow.beside();
            if lit.is_empty() || !self.ceiling.allows(moves) {
                break;
            }
            shadow = (ring - lit) | (ring & unmoved);
            for hole in (lit & unmoved & so_far.takeable).iter().map(|hole| (steps, hole.area())) {
                if hole > so_far.last_taken {
                    let holes = (so_far.holes - hole.1) | cell.1;
                    self.go_on(Partial {
                        holes,
                        moves,
                        last_taken: hole,
                        last_placed: cell,
                        ..so_far
                    });
                }
            }
        }
    }

    /// The holes whose way to a cell is longer once the pipe has moved than it is now through the gate.
    fn hurried_to(&mut self, (steps, cell): Ranked) -> Area {
        if let Some(&(_, holes)) = self.hurried.iter().find(|&&(known, _)| known == cell) {
            return holes;
        }
        let widen = |area: Area| area | (area.beside() & self.open_after);
        let (mut later, mut hurried) = ((0..steps).fold(cell, |area, _| widen(area)), Area::NONE);
        for &ring in &self.rings[1..] {
            later = widen(later);
            hurried = hurried | ((ring & self.holes) - later);
        }
        self.hurried.push((cell, hurried));
        hurried
    }
}

//! Where each tile can ever get to, found without searching positions.
//!
//! Follow one tile and take all the others to be alike. Without the tile's slot the graph falls into
//! components, within each of which the holes can be put anywhere. So all that matters is where the
//! tile is and how many holes each component has, which leaves few enough states to try them all.
//!
//! ```text
//!   # # # #   In this corridor the pipe can step right once. Then no hole is ahead of it, and
//!   . h . x   none can get round it: it never reaches the last slot.
//!   # # # #
//! ```
//!
//! This one rule finds regions that have no hole, dead ends and passages that need more holes.

use crate::pipes::packed::{PerSlot, Slot, SlotGraph, Slots};

/// A tile has four sides, and so at most four components. Those that it lacks are empty.
type Components = [Slots; 4];

/// A tile's slot, and the number of holes in each of its components.
#[derive(Clone, Copy, PartialEq, Eq)]
struct TileState {
    slot: Slot,
    holes: [usize; 4],
}

/// The states that each tile can take.
pub struct Reachability {
    components: PerSlot<Components>,
    /// Moves can be taken back, so states fall into classes that lead to each other.
    classes: Vec<Class>,
}

struct Class {
    /// Where the tiles of this class start.
    tiles: Slots,
    states: Vec<TileState>,
}

impl Reachability {
    pub fn new(graph: &SlotGraph, holes: Slots) -> Self {
        let mut reachability = Self { components: PerSlot::default(), classes: Vec::new() };
        for slot in graph.slots() {
            reachability.components[slot] = components_around(graph, slot);
        }
        for slot in graph.slots() - holes {
            let state = TileState {
                slot,
                holes: reachability.components[slot].map(|component| (component & holes).len()),
            };
            if let Some(class) =
                reachability.classes.iter_mut().find(|it| it.states.contains(&state))
            {
                class.tiles |= Slots::of(slot);
            } else {
                let states = reachability.states_from(graph, state);
                reachability.classes.push(Class { tiles: Slots::of(slot), states });
            }
        }
        reachability
    }

    /// For the tile that starts in each slot, where it can be while no hole is in `filled`.
    pub fn destinations(&self, filled: Slots) -> PerSlot<Slots> {
        let leaves_space = |state: &&TileState| {
            let mut components = self.components[state.slot].into_iter().zip(state.holes);
            components.all(|(component, holes)| holes == 0 || holes <= (component - filled).len())
        };
        let mut destinations = PerSlot::default();
        for class in &self.classes {
            let slots = class.states.iter().filter(leaves_space).map(|it| it.slot).collect();
            for tile in class.tiles {
                destinations[tile] = slots;
            }
        }
        destinations
    }

    fn states_from(&self, graph: &SlotGraph, first: TileState) -> Vec<TileState> {
        let mut states = vec![first];
        let mut done = 0;
        while let Some(&state) = states.get(done) {
            for to in graph.neighbours(state.slot) {
                self.after_move(state, to, |next| {
                    if !states.contains(&next) {
                        states.push(next);
                    }
                });
            }
            done += 1;
        }
        states
    }

    /// Reports each state that the tile can be in after it steps `to` a neighbour.
    fn after_move(&self, state: TileState, to: Slot, mut report: impl FnMut(TileState)) {
        let mut old_components = self.components[state.slot].into_iter().zip(state.holes);
        let Some((entered, holes @ 1..)) = old_components.find(|(component, _)| component.has(to))
        else {
            return;
        };
        // The move uses one hole. The others there can first be shared out in any way that fits.
        let spare = holes - 1;
        let elsewhere = state.holes.iter().sum::<usize>() - spare;
        let components = self.components[to];
        let behind =
            components.map(|component| if component.has(state.slot) { elsewhere } else { 0 });
        let [first, second, third, fourth] =
            components.map(|component| (component & entered).len());
        for a in 0..=first.min(spare) {
            for b in 0..=second.min(spare - a) {
                for c in 0..=third.min(spare - a - b) {
                    let shares = [a, b, c, spare - a - b - c];
                    if shares[3] <= fourth {
                        let holes =
                            std::array::from_fn(|component| behind[component] + shares[component]);
                        report(TileState { slot: to, holes });
                    }
                }
            }
        }
    }
}

fn components_around(graph: &SlotGraph, slot: Slot) -> Components {
    let mut neighbours = graph.neighbours(slot);
    std::array::from_fn(|_| {
        let Some(neighbour) = neighbours.first() else { return Slots::NONE };
        let component = graph.component(neighbour, graph.slots() - Slots::of(slot));
        neighbours -= component;
        component
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Where the tile that starts in `tile` can be while no hole is in `filled`, by trying all moves.
    fn by_search(graph: &SlotGraph, tile: Slot, holes: Slots, filled: Slots) -> Slots {
        let (mut seen, mut open) = (BTreeSet::from([(tile, holes)]), vec![(tile, holes)]);
        while let Some((tile, holes)) = open.pop() {
            for edge in graph.edges_into(holes) {
                let next = (if edge.from == tile { edge.to } else { tile }, edge.moving(holes));
                open.extend(seen.insert(next).then_some(next));
            }
        }
        seen.into_iter().filter(|(_, holes)| !holes.meets(filled)).map(|(tile, _)| tile).collect()
    }

    #[test]
    fn destinations_are_exactly_those_that_a_search_finds() {
        // A corridor, a ring, a cross, two rooms with one door, and a part with no hole.
        for code in [
            "VVVV/.h.x/VVVV/SVVE:dl",
            "xx.S/xVxE/x.xV/VVVV:dl",
            "SVxVV/VV.VV/x.xx./VVxVV/VVxVE:dl",
            "x.Sxx/.xxx./xxExx/VVVVV/VVVVV:dl",
            "x.xx/xxx./SVVE/xxxx:dl",
        ] {
            let grid = code.parse().unwrap();
            let graph = SlotGraph::of(&grid);
            let holes = graph.holes(&grid);
            let reachability = Reachability::new(&graph, holes);
            for filled in [0, 0b11, 0b10110, 0b1_1100_0001].map(Slots::from_bits) {
                let destinations = reachability.destinations(filled);
                for tile in graph.slots() - holes {
                    assert_eq!(
                        destinations[tile],
                        by_search(&graph, tile, holes, filled),
                        "{code}"
                    );
                }
            }
        }
    }
}

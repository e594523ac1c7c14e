//! Finds where two frontiers touch.

use super::Workspace;
use super::frontier::{Found, Frontier};
use super::moves::Moves;
use crate::budget::Limit;
use crate::pipes::solver::meter::Meter;
use crate::pipes::solver::node::Node;

/// A position that one move out of the `near` frontier leads to and that is in the `far` one, as each
/// of them has it, with the fewest detours in all.
pub fn join<W: Node>(
    near: &mut Frontier<W>,
    far: &Frontier<W>,
    moves: &mut Moves<W>,
    work: &mut Workspace<W>,
    meter: &Meter,
) -> Result<Option<[Found<W>; 2]>, Limit> {
    let ranges = far.rim().map(|(_, layer)| layer.potentials()).filter(|range| !range.is_empty());
    let potentials = ranges.reduce(|one, other| one.start.min(other.start)..one.end.max(other.end));
    let total = |[one, other]: &[Found<W>; 2]| one.detours + other.detours;
    let mut best = None;
    // Each frontier has the potential of the other upside down.
    for potential in potentials.unwrap_or_default() {
        near.expand(-potential, moves)?;
        let arrivals = near.arrivals().map(|(detours, layer)| (detours, layer.group(-potential)));
        if arrivals.iter().all(|(_, nodes)| nodes.is_empty()) {
            continue;
        }
        work.bloom.refill(far.rim_groups(potential))?;
        for (detours, nodes) in arrivals {
            meter.count(nodes.len() / 4)?;
            let suspects = work.bloom.sift(nodes);
            for (rest, layer) in far.rim().filter(|_| !suspects.is_empty()) {
                let meeting =
                    work.set.common(&suspects, layer.group(potential))?.map(|[node, same]| {
                        let arrival = Found { node, detours, potential: -potential };
                        [arrival, Found { node: same, detours: rest, potential }]
                    });
                best = best.into_iter().chain(meeting).min_by_key(total);
            }
        }
        // One with fewer would have been found before the frontiers came this far.
        if best.as_ref().is_some_and(|best| total(best) < near.reach() + far.reach()) {
            break;
        }
    }
    Ok(best)
}

//! Finds where two frontiers touch.

use super::Workspace;
use super::frontier::{Found, Frontier};
use super::moves::Moves;
use crate::budget::Limit;
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::node::Node;
use crate::pipes::solver::transposition::top_bits;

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

/// With three bits each, about one stranger in a thousand gets through.
const NODES_PER_WORD: usize = 2;

/// A Bloom filter: tells at little cost of nearly every position that it is not among some others.
pub struct Bloom<'a> {
    meter: &'a Meter<'a>,
    words: MeteredVec<'a, u64>,
}

impl<'a> Bloom<'a> {
    pub const fn new(meter: &'a Meter<'a>) -> Self {
        Self { meter, words: MeteredVec::new(meter) }
    }

    /// Forgets all that it held, and takes these `groups` instead.
    pub fn refill<W: Node>(&mut self, groups: [&[W]; 2]) -> Result<(), Limit> {
        let nodes = groups[0].len() + groups[1].len();
        self.words.refill(0, (nodes / NODES_PER_WORD + 2).next_power_of_two())?;
        let words = &mut *self.words;
        for group in groups {
            for &node in group {
                let (word, bits) = marks(node, words.len());
                words[word] |= bits;
            }
            self.meter.count(group.len() / 4)?;
        }
        Ok(())
    }

    /// All `nodes` that it was made of, and very few others.
    pub fn sift<W: Node>(&self, nodes: &[W]) -> Vec<W> {
        let words = &*self.words;
        let may_hold = |&node: &W| {
            let (word, bits) = marks(node, words.len());
            words[word] & bits == bits
        };
        nodes.iter().copied().filter(may_hold).collect()
    }
}

/// A word among a power of two of them, and three bits in it.
fn marks<W: Node>(node: W, words: usize) -> (usize, u64) {
    let hash = node.bare().multiplicative_hash();
    let bit = |shift: u32| 1 << ((hash >> shift) % 64);
    (top_bits(hash, words.trailing_zeros()), bit(26) | bit(32) | bit(38))
}

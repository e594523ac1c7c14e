//! A hash set of positions. One serves every group in turn, and so stays in the processor's cache.

use std::hint::select_unpredictable;

use crate::budget::Limit;
use crate::pipes::solver::meter::{BATCH, Meter, MeteredVec};
use crate::pipes::solver::node::Node;
use crate::pipes::solver::transposition::top_bits;

/// It tells positions apart whatever their tags.
pub struct NodeSet<'a, W> {
    meter: &'a Meter<'a>,
    places: MeteredVec<'a, W>,
    /// The places that arrivals have filled.
    filled: MeteredVec<'a, usize>,
}

impl<'a, W: Node> NodeSet<'a, W> {
    pub const fn new(meter: &'a Meter<'a>) -> Self {
        Self { meter, places: MeteredVec::new(meter), filled: MeteredVec::new(meter) }
    }

    /// Appends the `arrivals` that are not `known`, each once and with its lowest tag.
    pub fn sort_out(
        &mut self,
        arrivals: [&[W]; 3],
        known: [&[W]; 2],
        into: &mut MeteredVec<W>,
    ) -> Result<(), Limit> {
        let Self { meter, places, filled } = self;
        let most = arrivals.iter().map(|nodes| nodes.len()).sum();
        if most == 0 {
            return Ok(());
        }
        let places = holding(known, most, places, meter)?;
        filled.lengthen(most, 0)?;
        let (filled, mut count) = (&mut **filled, 0);
        for nodes in arrivals {
            for batch in nodes.chunks(BATCH) {
                meter.count(batch.len() / 2)?;
                for &node in batch {
                    let place = place_of(node, places);
                    let is_new = places[place] == W::default();
                    places[place] = select_unpredictable(is_new, node, node.min(places[place]));
                    filled[count] = place;
                    count += usize::from(is_new);
                }
            }
        }
        into.extend_with(filled[..count].iter().map(|&place| places[place]))
    }

    /// One of a `few` positions that is among `many`, as each of them has it.
    pub fn common(&mut self, few: &[W], many: &[W]) -> Result<Option<[W; 2]>, Limit> {
        let places = holding([few, &[]], few.len() * 8, &mut self.places, self.meter)?;
        let mut pairs = many.iter().map(|&node| [places[place_of(node, places)], node]);
        Ok(pairs.find(|&[same, _]| same != W::default()))
    }
}

/// A table of the `known` positions, with room for `more`.
fn holding<'p, W: Node>(
    known: [&[W]; 2],
    more: usize,
    places: &'p mut MeteredVec<W>,
    meter: &Meter,
) -> Result<&'p mut [W], Limit> {
    let nodes = known[0].len() + known[1].len() + more + 1;
    // While it is small, so sparse that the first place to look is nearly always the last.
    let size = (nodes * 2).max((nodes * 4).min(1 << 16)).next_power_of_two();
    places.refill(W::default(), size)?;
    let places = &mut **places;
    for batch in known.into_iter().flat_map(|nodes| nodes.chunks(BATCH)) {
        meter.poll()?;
        for &node in batch {
            places[place_of(node, places)] = node;
        }
    }
    Ok(places)
}

/// Where `node` is, or else where it belongs.
fn place_of<W: Node>(node: W, places: &[W]) -> usize {
    let mut place = top_bits(node.bare().multiplicative_hash(), places.len().trailing_zeros());
    // One test for "taken, and by another": either half alone would be a coin toss.
    while places[place].min((places[place] ^ node).bare()) != W::default() {
        place = (place + 1) & (places.len() - 1);
    }
    place
}

//! Collects the positions that arrive in one group, and drops the repeats.

use super::hole_graph::Link;
use super::move_order::TagFilter;
use crate::budget::Limit;
use crate::pipes::solver::meter::{BATCH, Meter, MeteredVec};
use crate::pipes::solver::node::Node;
use crate::pipes::solver::transposition::top_bits;

/// A buffer and a hash set, which are used again for each group.
///
/// Its loops write every position and only count the wanted ones: a branch there would be a coin
/// toss for the processor.
pub struct Dedup<'a, W> {
    meter: &'a Meter<'a>,
    arrivals: MeteredVec<'a, W>,
    len: usize,
    places: MeteredVec<'a, W>,
}

impl<'a, W: Node> Dedup<'a, W> {
    pub const fn new(meter: &'a Meter<'a>) -> Self {
        Self { meter, arrivals: MeteredVec::new(meter), len: 0, places: MeteredVec::new(meter) }
    }

    /// Adds the result of the move back along `link`, from each of `group` that `filter` admits.
    pub fn add(&mut self, group: &[W], link: &Link, filter: &TagFilter) -> Result<(), Limit> {
        if self.arrivals.len() < self.len + group.len() {
            self.arrivals.lengthen(self.len + group.len(), W::default())?;
        }
        let (edge, tag, threshold) = (link.edge.reversed(), link.return_tag, link.threshold);
        let (arrivals, mut len) = (&mut *self.arrivals, self.len);
        // A group is in the order of its tags.
        for &position in group.iter().rev().take_while(|position| position.tag() >= threshold) {
            arrivals[len] = position.bare().after(edge).tagged(tag);
            len += usize::from(filter.admits(position.tag()));
        }
        self.len = len;
        self.meter.poll()
    }

    /// Takes out the arrivals, and returns the first copy of each that is not `known`.
    pub fn take_new(&mut self, known: [&[W]; 2]) -> Result<&[W], Limit> {
        let len = std::mem::take(&mut self.len);
        if len == 0 {
            return Ok(&[]);
        }
        // So sparse that the first place to look is nearly always the last.
        let size = ((known[0].len() + known[1].len() + len) * 3).next_power_of_two();
        self.places.lengthen(size, W::default())?;
        let (places, arrivals) = (&mut self.places[..size], &mut self.arrivals[..len]);
        for batch in places.chunks_mut(BATCH) {
            self.meter.poll()?;
            batch.fill(W::default());
        }
        for batch in known.into_iter().flat_map(|group| group.chunks(BATCH)) {
            self.meter.poll()?;
            for position in batch {
                insert(places, position.bare());
            }
        }
        let mut fresh = 0;
        for next in 0..arrivals.len() {
            if next % BATCH == BATCH - 1 {
                self.meter.poll()?;
            }
            let position = arrivals[next];
            arrivals[fresh] = position;
            fresh += usize::from(insert(places, position.bare()));
        }
        Ok(&arrivals[..fresh])
    }
}

/// Adds `position` to a set that has a power of two of places, and tells whether it is new.
fn insert<W: Node>(places: &mut [W], position: W) -> bool {
    let mut place = top_bits(position.multiplicative_hash(), places.len().trailing_zeros());
    while places[place] != W::default() && places[place] != position {
        place = (place + 1) & (places.len() - 1);
    }
    std::mem::replace(&mut places[place], position) == W::default()
}

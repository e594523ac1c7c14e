//! A Bloom filter: tells at little cost of nearly every position that it is not among some others.

use crate::budget::Limit;
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::node::Node;
use crate::pipes::solver::transposition::top_bits;

/// With three bits each, about one stranger in a thousand gets through.
const NODES_PER_WORD: usize = 2;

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

//! Makes the moves of one slope from many positions at once.
//!
//! How many moves a position has is a coin toss for the processor, so no loop here branches on it:
//! each writes every item, and counts only those that it wants.

use super::potential::{Height, Potential};
use crate::budget::Limit;
use crate::pipes::packed::{Edge, PerSlot, Piece, Slot, SlotGraph, Swap};
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::node::{Node, Tag};

/// What a move does to the potential.
#[derive(Clone, Copy)]
pub enum Slope {
    Downhill,
    Level,
    Uphill,
}

impl Slope {
    pub const ALL: [Self; 3] = [Self::Downhill, Self::Level, Self::Uphill];

    pub const fn rise(self) -> Height {
        self as Height - 1
    }
}

/// A search that goes backward takes the potential upside down.
#[derive(Clone, Copy)]
pub enum Direction {
    Forward,
    Backward,
}

/// For all that two slots can hold, the moves that it leaves possible.
type Row<W> = [W; 1 << PAIR_BITS];
const PAIR_BITS: usize = 2 * Piece::BITS;
/// The rows that are looked up side by side: all those of a 4×4 board.
type Block<W> = [Row<W>; BLOCK_SLOTS / 2];
const BLOCK_SLOTS: usize = 14;
/// The positions that are worked on at once.
const BATCH: usize = 128;

/// A set of moves is a word with a bit for each [`Tag`]: any word that holds a board has enough.
pub struct Moves<'a, W> {
    meter: &'a Meter<'a>,
    edges: [Edge; Tag::COUNT],
    swaps: [Swap<W>; Tag::COUNT],
    /// The moves that are needed after a tag.
    needed: [W; Tag::COUNT],
    /// By slope going forward, then by slots.
    blocks: MeteredVec<'a, Block<W>>,
    /// Positions, each with the moves that are still to be made from it.
    pending: [(W, W); BATCH],
}

impl<'a, W: Node> Moves<'a, W> {
    pub fn new(
        graph: &SlotGraph,
        potential: &Potential,
        meter: &'a Meter<'a>,
    ) -> Result<Self, Limit> {
        let (none, bit) = (W::default(), |number| W::from(1) << number);
        let (mut edges, mut swaps) = ([Edge::default(); _], [Swap::default(); _]);
        let (mut entering, mut leaving) = (PerSlot::<W>::default(), PerSlot::<W>::default());
        for (number, edge) in graph.edges().enumerate() {
            (edges[number], swaps[number]) = (edge, Swap::of(edge));
            entering[edge.to] = entering[edge.to] | bit(number);
            leaving[edge.from] = leaving[edge.from] | bit(number);
        }
        // Two edges that touch both of the same slots are a move and the move back.
        let mut needed = [bit(graph.edges().count()) - 1.into(); _];
        for (number, edge) in graph.edges().enumerate() {
            let [from, to] = [edge.from, edge.to].map(|slot| entering[slot] | leaving[slot]);
            needed[number] = ((bit(number) - 1.into()) | from | to) & !(from & to);
        }
        let count = graph.slots().len().div_ceil(BLOCK_SLOTS);
        let mut blocks = MeteredVec::filled(meter, [[!none; _]; _], count * Slope::ALL.len())?;
        for (blocks, slope) in blocks.chunks_mut(count).zip(Slope::ALL) {
            // A hole rules out the moves from its slot; a tile those into it, and its own of other slopes.
            let barred = |from: Slot, piece| {
                let is_other =
                    |&to: &Slot| potential.rise(piece, Edge { from, to }) != slope.rise();
                let others = graph.neighbours(from).iter().filter(is_other);
                let others = others.fold(none, |all, to| all | entering[to]) & leaving[from];
                if piece == Piece::HOLE { leaving[from] } else { entering[from] | others }
            };
            for slot in graph.slots() {
                let barred = Piece::PACKED.map(|piece| barred(slot, piece));
                let row = blocks.as_flattened_mut()[slot.index() / 2].as_chunks_mut().0;
                for (line, second) in row.iter_mut().zip(barred) {
                    let barred = if slot.index() % 2 == 0 { barred } else { [second; _] };
                    *line = std::array::from_fn::<_, { Piece::PACKED_KINDS }, _>(|first| {
                        line[first] & !barred[first]
                    });
                }
            }
        }
        Ok(Self { meter, edges, swaps, needed, blocks, pending: [(none, none); _] })
    }

    /// Appends where each needed move of one `slope` leads from `nodes`, with that move as its tag.
    pub fn make(
        &mut self,
        nodes: &[W],
        direction: Direction,
        slope: Slope,
        into: &mut MeteredVec<W>,
    ) -> Result<(), Limit> {
        let table = match direction {
            Direction::Forward => slope as usize,
            Direction::Backward => Slope::Uphill as usize - slope as usize,
        };
        for batch in nodes.chunks(BATCH) {
            let (before, mut len) = (into.len(), self.find(batch, table));
            while len > 0 {
                let round = &mut self.pending[..std::mem::take(&mut len)];
                into.extend_with(round.iter().map(|&(node, moves)| {
                    let tag = Tag(moves.trailing_zeros().to_le_bytes()[0]);
                    self.swaps[tag.index()].apply(node).tagged(tag)
                }))?;
                for index in 0..round.len() {
                    let (node, moves) = round[index];
                    let rest = moves & (moves - 1.into());
                    round[len] = (node, rest);
                    len += usize::from(rest != W::default());
                }
            }
            self.meter.count((batch.len() + into.len() - before).div_ceil(4))?;
        }
        Ok(())
    }

    /// Puts those of a `batch` that have moves in one `table` among the pending, and counts them.
    fn find(&mut self, batch: &[W], table: usize) -> usize {
        let count = self.blocks.len() / Slope::ALL.len();
        let (blocks, mut len) = (&self.blocks[table * count..][..count], 0);
        let mut keep = |node: W, possible: W| {
            let moves = possible & self.needed[node.tag().index()];
            self.pending[len % BATCH] = (node.bare(), moves);
            len += usize::from(moves != W::default());
        };
        match blocks {
            [only] => batch.iter().for_each(|&node| keep(node, possible(only, node))),
            _ => {
                for &node in batch {
                    let (mut moves, mut pieces) = (!W::default(), node);
                    for block in blocks {
                        moves = moves & possible(block, pieces);
                        pieces = pieces >> (BLOCK_SLOTS * Piece::BITS);
                    }
                    keep(node, moves);
                }
            }
        }
        len
    }

    pub const fn edge(&self, tag: Tag) -> Edge {
        self.edges[tag.index()]
    }
}

/// The moves that the lowest `pieces` leave possible.
fn possible<W: Node>(block: &Block<W>, pieces: W) -> W {
    let pair = |place: usize| usize::from((pieces >> (place * PAIR_BITS)).lowest_byte());
    (0..).zip(block).fold(!W::default(), |moves, (place, row)| moves & row[pair(place) % row.len()])
}

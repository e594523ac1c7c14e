//! A position with a [`Tag`] above it, in as few bytes as its board needs.

use crate::pipes::packed::{Edge, PackedBoard, Piece, Word};

/// The lowest move that ends a shortest way to a position, as [`SlotGraph::edges`] numbers them. A
/// 6×6 board has fewer than 120.
///
/// With several holes, most positions can be reached by the same moves in many orders. If a move
/// `b` is to follow a tag `a` that shares no slot with it, then `b, a` leads to the same place as
/// `a, b`. So `b` is needed only if it is the lower of the two.
///
/// [`SlotGraph::edges`]: crate::pipes::packed::SlotGraph::edges
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag(pub u8);

impl Tag {
    pub const BITS: usize = 7;
    pub const COUNT: usize = 1 << Self::BITS;
    /// For a position that no move has led to. It passes every filter.
    pub const SOURCE: Self = Self((1 << Self::BITS) - 1);

    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

/// A `u64` for up to 19 slots, or else a `u128`. No position with a hole in it is zero, so that can
/// mark a vacancy.
pub trait Node: Word {
    const TAG_SHIFT: usize = Self::BITS - Tag::BITS;
    /// How many slots fit.
    const SLOTS: usize = Self::TAG_SHIFT / Piece::BITS;

    fn pack(position: PackedBoard) -> Self {
        Self::try_from(position.0).unwrap_or_default()
    }

    fn tag(self) -> Tag {
        Tag((self >> Self::TAG_SHIFT).lowest_byte())
    }

    fn tagged(self, tag: Tag) -> Self {
        self | Self::from(tag.0) << Self::TAG_SHIFT
    }

    /// Without its tag.
    fn bare(self) -> Self {
        self << Tag::BITS >> Tag::BITS
    }

    fn after(self, edge: Edge) -> Self {
        PackedBoard(self).after(edge).0
    }
}

impl<W: Word> Node for W {}

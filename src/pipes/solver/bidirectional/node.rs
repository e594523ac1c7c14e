//! A position with a [`Tag`] above it, in as few bytes as its board needs.

use super::move_order::Tag;
use crate::pipes::packed::{Edge, PackedBoard, Piece, Word};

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

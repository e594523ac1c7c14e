//! A board as the solver and the generator search it: the cells that can change, numbered as
//! *slots*, and what is in them packed into one word.

mod board;
mod piece;
mod slot_graph;
mod slots;

pub use board::{PackedBoard, Swap, Word};
pub use piece::{Piece, PieceSet};
pub use slot_graph::{Edge, SlotGraph};
pub use slots::{MOST_SLOTS, PerSlot, Slot, Slots};

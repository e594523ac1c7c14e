//! Beam search: good solutions quickly, with no promise that they are the shortest.

mod heuristic;
mod incumbent;
mod search;

pub use incumbent::Incumbent;

//! What the program knows and decides, apart from how it is shown and where it is kept.

pub mod analysis;
pub mod authoring;
pub mod content;
pub mod play;
pub mod progress;

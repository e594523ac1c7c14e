//! What the program knows and decides, apart from how it is shown and where it is kept.

pub mod content;
pub mod daily;
pub mod progress;
pub mod session;
pub mod verdicts;

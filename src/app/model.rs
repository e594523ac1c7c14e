//! What the program knows and decides, apart from how it is shown and where it is kept.

pub mod autosave;
pub mod campaign;
pub mod challenge;
pub mod code;
pub mod content;
pub mod daily;
pub mod document;
pub mod drawing;
pub mod job;
pub mod level_file;
mod level_index;
pub mod level_names;
pub mod lists;
pub mod mode;
pub mod openings;
pub mod outline;
pub mod pack;
pub mod pack_change;
pub mod pack_file;
pub mod pack_text;
pub mod progress;
pub mod review;
pub mod session;
pub mod share;
pub mod typed_path;
pub mod verdicts;

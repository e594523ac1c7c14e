//! One module for each screen or dialog: its state, its input and its layout.

pub mod calendar;
mod celebration;
mod daily;
mod dialog;
pub mod editor;
mod focus;
pub mod help;
mod hint;
pub mod level;
pub mod menu;
pub mod pack_editor;
pub mod picker;
pub mod pipes;
mod playback;
mod previews;
mod prompt;
pub mod push_pop;
pub mod puzzle;
pub mod records;
mod review;
mod share;
mod stacks;
mod summaries;
mod tools;

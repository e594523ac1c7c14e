//! The running game: the event loop, the terminal, the clock and the background threads.

pub mod environment;
mod event;
mod event_loop;
pub mod file_requests;
pub mod jobs;
pub mod terminal;

pub use self::event_loop::{Opening, Startup, note_save, run_game};

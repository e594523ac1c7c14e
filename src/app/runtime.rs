//! All that touches the machine: the terminal, signals, the clock, threads and people's files.

mod clock;
pub mod content;
pub mod environment;
mod event_loop;
mod events;
pub mod file_requests;
#[cfg(unix)]
mod job_control;
pub mod jobs;
pub mod terminal;

pub use event_loop::{Launch, Opening, note_save, run};

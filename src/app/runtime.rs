//! All that touches the machine: the terminal, signals, the clock, threads and people's files.

pub mod authoring;
mod clock;
pub mod content;
pub mod environment;
mod event;
mod event_loop;
pub mod file_requests;
mod input;
#[cfg(unix)]
mod job_control;
pub mod jobs;
#[cfg_attr(not(unix), path = "runtime/no_signals.rs")]
mod signals;
pub mod terminal;

pub use clock::Clock;
pub use event_loop::{Launch, Opening, note_save, run};
pub use signals::Interruption;

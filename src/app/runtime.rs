//! All that touches the machine: the terminal, signals, the clock, threads and people's files.

mod event_loop;
mod events;
pub mod folders;
#[cfg(unix)]
mod job_control;
pub mod jobs;
pub mod search;
pub mod terminal;

pub use event_loop::{Launch, run};

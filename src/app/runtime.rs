//! All that touches the machine: the terminal, signals, the clock, threads and people's files.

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
mod terminal;

pub use self::event_loop::{Opening, Startup, note_save, run_game};
pub use self::signals::Interruption;
pub use self::terminal::Guard;

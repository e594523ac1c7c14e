//! The built program: on the command line, and on a real pseudo-terminal.

mod class;
mod command_line;
#[cfg(target_os = "linux")]
mod confinement;
mod docs;
#[cfg(unix)]
mod faults;
mod files;
mod handouts;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod instances;
mod marking;
mod plain;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
mod puzzles;
mod sandbox;
#[cfg(unix)]
mod sharing;
#[cfg(unix)]
mod students;
#[cfg(target_os = "linux")]
mod system_faults;
#[cfg(unix)]
mod terminal;
mod transcripts;

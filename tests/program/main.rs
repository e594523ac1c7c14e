//! The built program: on the command line, and on a real pseudo-terminal.

mod command_line;
#[cfg(unix)]
mod faults;
mod files;
mod plain;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
mod sandbox;
#[cfg(unix)]
mod terminal;

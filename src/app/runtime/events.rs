//! Input, signals and finished work, all on one channel.
//!
//! The main loop must not read the terminal itself: once that hangs up, crossterm's `read` and
//! `poll` spin for ever.

mod reader;
#[cfg(unix)]
mod unix;

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::Event as TerminalEvent;
use ratatui::layout::Size;

use super::terminal;
use crate::app::model::job::JobResult;
use crate::app::save::Report;

pub enum Event {
    /// Everything that arrived together, to be answered with one frame.
    Input(Vec<TerminalEvent>),
    Finished(JobResult),
    Saved(Report),
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
    /// A signal asks the program to end, or the terminal is gone.
    Stop,
    /// Some thread panicked, and has said why.
    Panicked,
}

/// Call it with the terminal in raw mode, and with the size that it was last known to have.
pub fn read_terminal(events: Sender<Event>, size: Size) {
    #[cfg(unix)]
    unix::watch_for_hang_up(events.clone());
    thread::spawn(move || {
        let mut reader = reader::Reader::listening();
        // A new window is often resized at once, before anything listened for that.
        if terminal::size() != size {
            let _ = events.send(Event::Input(vec![TerminalEvent::Resize(0, 0)]));
        }
        while let Ok(batch) = reader.batch() {
            if !batch.is_empty() && events.send(Event::Input(batch)).is_err() {
                return;
            }
        }
        let _ = events.send(Event::Stop);
    });
}

#[cfg(unix)]
pub use unix::listen_for_signals;

/// Elsewhere Ctrl-C arrives as a key, and every move is saved before the console can close.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "the same signature as on Unix")]
pub fn listen_for_signals(_: Sender<Event>) -> std::io::Result<()> {
    Ok(())
}

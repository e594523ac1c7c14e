//! Reads the terminal, on a thread of its own.
//!
//! On Unix the bytes are read here. crossterm's reader takes an `ESC` that ends a read for the key,
//! is stuck after a sequence that it does not know, and spins once the terminal hangs up.

#[cfg(not(unix))]
mod console;
#[cfg(unix)]
pub mod decoder;
pub mod paste;
#[cfg(unix)]
pub mod sequence;
#[cfg(unix)]
mod unix;

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{Event as TerminalEvent, MouseEventKind};
use ratatui::layout::Size;

#[cfg(not(unix))]
use self::console::batches;
#[cfg(unix)]
use self::unix::batches;
use crate::app::runtime::event::{Event, Signal};
use crate::app::runtime::terminal;

/// Call it with the terminal in raw mode, and with the size that it was last known to have.
pub fn read_terminal(events: Sender<Event>, size: Size) -> io::Result<()> {
    let batches = batches()?;
    // A new window is often resized at once, before anything listened for that.
    let resize = (terminal::size() != size).then(|| vec![TerminalEvent::Resize(0, 0)]);
    let is_hover = |event: &TerminalEvent| {
        event.as_mouse_event().is_some_and(|mouse| mouse.kind == MouseEventKind::Moved)
    };
    thread::spawn(move || {
        for mut batch in resize.into_iter().chain(batches) {
            batch.retain(|event| !is_hover(event));
            if !batch.is_empty() && events.send(Event::Input(batch)).is_err() {
                return;
            }
        }
        // SIGHUP goes to the session's leader, and a shell that ignores it passes nothing on.
        let _ = events.send(Event::Stop(Signal::HANG_UP));
    });
    Ok(())
}

//! Input, signals and finished work, all on one channel.
//!
//! The main loop must not read the terminal itself: once that hangs up, crossterm's `read` and
//! `poll` spin for ever.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event as TerminalEvent, MouseEvent, MouseEventKind};

use super::jobs::{Finding, Ticket};
use crate::app::store::Report;

/// How long a burst may be gathered before any of it is shown.
const LONGEST_BATCH: Duration = Duration::from_millis(50);

pub enum Event {
    /// Everything that arrived together, to be answered with one frame.
    Input(Vec<TerminalEvent>),
    Found(Ticket, Finding),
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

/// Call it with the terminal in raw mode.
pub fn read_terminal(events: Sender<Event>) {
    #[cfg(unix)]
    unix::watch_for_hang_up(events.clone());
    thread::spawn(move || {
        while let Ok(batch) = read_batch() {
            if !batch.is_empty() && events.send(Event::Input(batch)).is_err() {
                return;
            }
        }
        let _ = events.send(Event::Stop);
    });
}

fn read_batch() -> io::Result<Vec<TerminalEvent>> {
    let mut next = event::read()?;
    let (mut batch, started) = (Vec::new(), Instant::now());
    loop {
        let kind = next.as_mouse_event().map(|MouseEvent { kind, .. }| kind);
        // A long burst of pointer reports comes in pieces, with pauses between them. A zero wait
        // would not do even for keys: with it, crossterm never looks at what it has buffered.
        let is_motion = matches!(kind, Some(MouseEventKind::Moved | MouseEventKind::Drag(_)));
        let wait = Duration::from_micros(if is_motion { 2000 } else { 20 });
        if kind != Some(MouseEventKind::Moved) && !next.is_paste() {
            batch.push(next);
        }
        if started.elapsed() > LONGEST_BATCH || !event::poll(wait)? {
            return Ok(batch);
        }
        next = event::read()?;
    }
}

#[cfg(unix)]
pub use unix::listen_for_signals;

/// Elsewhere Ctrl-C arrives as a key, and every move is saved before the console can close.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "the same signature as on Unix")]
pub fn listen_for_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use super::Event;

    pub fn listen_for_signals(events: Sender<Event>) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])?;
        thread::spawn(move || {
            for signal in &mut signals {
                let _ = events.send(match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Resume,
                    // Caught only so that a save past a file size limit fails instead of killing.
                    SIGXFSZ => continue,
                    _ => Event::Stop,
                });
            }
        });
        Ok(())
    }

    /// SIGHUP goes to the session's leader, and a shell that ignores it passes nothing on.
    pub fn watch_for_hang_up(events: Sender<Event>) {
        thread::spawn(move || {
            let terminal = io::stdin();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                let _ = events.send(Event::Stop);
            }
        });
    }
}

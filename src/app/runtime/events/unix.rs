//! Signals, and the hang-up that comes without one.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::Event;

pub fn listen_for_signals(events: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])?;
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

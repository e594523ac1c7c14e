//! Turns signals into events.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::{io, process, thread};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::event::{Event, Signal};

/// Holds back the signals that end the program, until it is stopped.
pub struct Listener {
    is_listening: Arc<AtomicBool>,
}

impl Listener {
    pub fn start(events: Sender<Event>) -> io::Result<Self> {
        let mut signals =
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])?;
        let is_listening = Arc::new(AtomicBool::new(true));
        let listener = Self { is_listening: Arc::clone(&is_listening) };
        thread::spawn(move || {
            for signal in &mut signals {
                let _ = events.send(match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Resume,
                    // Caught only so that a save past a file size limit fails instead of killing.
                    SIGXFSZ => continue,
                    _ if is_listening.load(Ordering::SeqCst) => Event::Stop(Signal(signal)),
                    _ => Signal(signal).die(),
                });
            }
        });
        Ok(listener)
    }

    pub fn stop(&self) {
        self.is_listening.store(false, Ordering::SeqCst);
    }
}

impl Signal {
    /// Ends the program as if the signal had never been caught, so that a script can tell.
    pub fn die(self) -> ! {
        // No signal can end a container's first process, so that gives the status a shell would.
        if process::id() != 1 {
            let _ = emulate_default_handler(self.0);
        }
        process::exit(128 + self.0)
    }
}

//! Turns signals into events.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, OnceLock};
use std::{io, process, thread};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::app::runtime::event::{Event, Signal};
use crate::budget::Cancel;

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

/// Lets a command that is told to end clean up first.
pub struct Interruption {
    cancel: Cancel,
    signal: Arc<OnceLock<Signal>>,
}

impl Interruption {
    pub fn watch() -> io::Result<Self> {
        let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
        let (cancel, signal) = (Cancel::default(), Arc::new(OnceLock::new()));
        let watched = Self { cancel: cancel.clone(), signal: Arc::clone(&signal) };
        thread::spawn(move || {
            for number in signals.forever().filter(|&number| number != SIGXFSZ) {
                signal.get_or_init(|| Signal(number));
                cancel.cancel();
            }
        });
        Ok(watched)
    }

    /// From now on the work is finished even if the terminal closes. Giving it up instead would
    /// defeat `nohup`.
    pub fn outlive_the_terminal() -> io::Result<()> {
        signal_hook::flag::register(SIGHUP, Arc::default()).map(drop)
    }

    pub const fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    pub fn signal(&self) -> Option<Signal> {
        self.signal.get().copied()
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

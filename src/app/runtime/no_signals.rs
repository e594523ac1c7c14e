//! Outside Unix, Ctrl-C arrives as a key, and every move is saved before the console can close.

use std::sync::mpsc::Sender;
use std::{io, process};

use super::event::{Event, Signal};

pub struct Listener;

impl Listener {
    #[expect(clippy::unnecessary_wraps, reason = "the same signature as on Unix")]
    pub fn start(_: Sender<Event>) -> io::Result<Self> {
        Ok(Self)
    }

    #[expect(clippy::unused_self, reason = "the same signature as on Unix")]
    pub const fn stop(&self) {}
}

impl Signal {
    pub fn die(self) -> ! {
        process::exit(128 + self.0)
    }
}

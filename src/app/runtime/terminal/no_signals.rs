//! Outside Unix, Ctrl-C arrives as a key, and every move is saved before the console can close.

use std::sync::mpsc::Sender;
use std::{io, process};

use crate::app::runtime::event::{Event, Signal};
use crate::budget::Cancel;

pub struct Listener;

impl Listener {
    pub fn start(_: Sender<Event>) -> io::Result<Self> {
        Ok(Self)
    }

    pub const fn stop(&self) {}
}

/// Ctrl-C ends a command at once.
pub struct Interruption(Cancel);

impl Interruption {
    pub fn watch() -> io::Result<Self> {
        Ok(Self(Cancel::default()))
    }

    pub const fn outlive_the_terminal() -> io::Result<()> {
        Ok(())
    }

    pub const fn cancel(&self) -> &Cancel {
        &self.0
    }

    pub const fn signal(&self) -> Option<Signal> {
        None
    }
}

impl Signal {
    pub fn die(self) -> ! {
        process::exit(128 + self.0)
    }
}

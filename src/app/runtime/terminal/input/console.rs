//! Reads a Windows console, through crossterm.

use std::time::{Duration, Instant};
use std::{io, iter};

use crossterm::event::{self, Event};

use super::paste;

/// Far shorter than a finger or a held key leaves between two characters.
const WITHIN_A_PASTE: Duration = Duration::from_millis(3);
/// A long paste comes in pieces, with pauses between them.
const BETWEEN_PIECES: Duration = Duration::from_millis(50);
/// So that input without an end cannot keep Ctrl-C waiting.
const LONGEST_BATCH: Duration = Duration::from_secs(2);

/// All that arrives together. It ends when the console does.
#[expect(clippy::unnecessary_wraps, reason = "the same signature as on Unix")]
pub fn batches() -> io::Result<impl Iterator<Item = Vec<Event>>> {
    Ok(iter::from_fn(|| {
        let (mut batch, started) = (vec![event::read().ok()?], Instant::now());
        let mut typed = batch.iter().filter_map(paste::character).count();
        while started.elapsed() < LONGEST_BATCH && event::poll(patience(typed)).ok()? {
            let event = event::read().ok()?;
            typed += usize::from(paste::character(&event).is_some());
            batch.push(event);
        }
        Some(paste::recognise(batch))
    }))
}

const fn patience(characters: usize) -> Duration {
    match characters {
        0 => Duration::ZERO,
        1..paste::SHORTEST => WITHIN_A_PASTE,
        _ => BETWEEN_PIECES,
    }
}

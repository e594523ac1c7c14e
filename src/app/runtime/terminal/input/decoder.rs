//! Finds where each key or report ends, however the stream was cut into reads.
//!
//! An `ESC` is the key only if a pause or another `ESC` follows it. Even then it may turn out to
//! have begun a mouse report, whose digits must not be taken for typing, so it stays pending.

use crossterm::event::Event;

use super::sequence::{self, ESC, PASTE_END, PASTE_START};

const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
const CTRL_Z: u8 = 0x1a;
/// A longer paste loses its middle.
pub const LONGEST_SEQUENCE: usize = 4096;

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence.
    pending: Vec<u8>,
    /// A pause has followed its last byte.
    is_paused: bool,
    /// A pause has followed any of its bytes.
    is_late: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        for &byte in bytes {
            if !self.is_continued_by(byte) {
                events.extend(self.pause());
                *self = Self::default();
            }
            self.pending.push(byte);
            self.is_paused = false;
            if is_whole(&self.pending) {
                let Self { pending, is_late, .. } = std::mem::take(self);
                let event = sequence::event(&pending);
                events.extend(event.filter(|event| !is_late || event.is_paste()));
            } else if self.pending.len() > LONGEST_SEQUENCE {
                self.pending.remove(LONGEST_SEQUENCE - PASTE_END.len());
            }
        }
        events
    }

    /// Whether a pause now would matter.
    pub const fn is_waiting(&self) -> bool {
        !self.pending.is_empty() && !self.is_paused
    }

    /// No byte has come for a while. Gives the key that the pending ones must then have been.
    pub fn pause(&mut self) -> Option<Event> {
        let key = match &self.pending[..] {
            _ if self.is_paused => None,
            [ESC, b'['] if self.is_late => sequence::event(b"["),
            key @ ([ESC] | [ESC, _]) => sequence::event(key),
            _ => None,
        };
        if !self.pending.is_empty() {
            (self.is_paused, self.is_late) = (true, true);
        }
        key
    }

    fn is_continued_by(&self, byte: u8) -> bool {
        match self.pending[..] {
            [] => true,
            // Should its end be lost, there is still a way out.
            _ if self.pending.starts_with(PASTE_START) => !(self.is_paused && byte == CTRL_C),
            _ if matches!(byte, ESC | CTRL_C | CTRL_Z) => false,
            [ESC] => !self.is_late || byte == b'[',
            [ESC, b'['] if self.is_paused => matches!(byte, b'<' | b'M'),
            [ESC, b'['] if self.is_late => matches!(byte, b'<' | b'0'..=b'9' | b'A'..=b'Z'),
            [ESC, b'[', b'M', ..] => byte >= b' ',
            [ESC, b'[', b'<', ..] if self.is_late => b"0123456789;Mm".contains(&byte),
            _ if self.is_paused => false,
            [ESC, b']' | b'P' | b'_', ..] => byte >= b' ' || byte == BELL,
            [ESC, b'[' | b'O', ..] => (b' '..=b'~').contains(&byte),
            // Within a character of UTF-8.
            _ => (0x80..0xc0).contains(&byte),
        }
    }
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        _ if bytes.starts_with(PASTE_START) => bytes.ends_with(PASTE_END),
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // rxvt ends its shifted keys so, against the standard.
        [ESC, b'[', number @ .., b'$'] => number.iter().all(u8::is_ascii_digit),
        [ESC, b'[' | b'O', .., last] => (b'@'..=b'~').contains(last),
        // A terminal's answer to some other program. It may also end with `ESC \`.
        [ESC, b']' | b'P' | b'_', text @ ..] => text.ends_with(&[BELL]),
        [ESC, character @ ..] | character => {
            str::from_utf8(character).err().is_none_or(|error| error.error_len().is_some())
        }
    }
}

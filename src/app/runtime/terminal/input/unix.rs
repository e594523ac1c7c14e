//! Waits for the terminal's bytes, and times the pauses between them.

use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};
use std::{iter, thread};

use crossterm::event::{Event, MouseEventKind};
use filedescriptor::{Error, POLLIN, pollfd};
use rustix::io::Errno;
use signal_hook::consts::SIGWINCH;
use signal_hook::low_level::pipe;

use super::decoder::Decoder;
use crate::app::runtime::terminal;

/// Longer than a slow link leaves within a sequence, and too short to make Esc feel slow.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(65);
/// A long burst of pointer reports comes in pieces, with pauses between them.
const AFTER_MOTION: Duration = Duration::from_millis(2);
/// How long a burst may be gathered before any of it is shown.
const LONGEST_BATCH: Duration = Duration::from_millis(50);

#[derive(PartialEq)]
enum Ready {
    /// Or a hang-up, since reading is what tells of that.
    Bytes,
    Resize,
    Nothing,
}

/// All that arrives together. It ends when the terminal does.
pub fn batches() -> io::Result<impl Iterator<Item = Vec<Event>>> {
    // Resizes come this way, so that none overtakes a click that was aimed at the old picture.
    let (mut resizes, from_signal) = UnixStream::pair()?;
    pipe::register(SIGWINCH, from_signal)?;
    let mut decoder = Decoder::default();
    Ok(iter::from_fn(move || {
        match wait(&resizes, decoder.is_waiting().then_some(ESCAPE_TIMEOUT)) {
            Ready::Nothing => Some(decoder.pause().into_iter().collect()),
            Ready::Resize => resizes.read(&mut [0; 64]).ok().map(|_| vec![Event::Resize(0, 0)]),
            Ready::Bytes => {
                let (started, mut batch) = (Instant::now(), decoder.feed(&read()?));
                while batch.last().is_some_and(is_motion)
                    && started.elapsed() < LONGEST_BATCH
                    && wait(&resizes, Some(AFTER_MOTION)) == Ready::Bytes
                    && let Some(bytes) = read()
                {
                    batch.extend(decoder.feed(&bytes));
                }
                Some(batch)
            }
        }
    }))
}

fn is_motion(event: &Event) -> bool {
    let kind = event.as_mouse_event().map(|mouse| mouse.kind);
    matches!(kind, Some(MouseEventKind::Moved | MouseEventKind::Drag(_)))
}

fn wait(resizes: &UnixStream, patience: Option<Duration>) -> Ready {
    let mut watched = [io::stdin().as_raw_fd(), resizes.as_raw_fd()].map(|fd| pollfd {
        fd,
        events: POLLIN,
        revents: 0,
    });
    loop {
        // Unlike the system's own `poll`, this one works on macOS's terminals. Its errors are `Io` there.
        match filedescriptor::poll(&mut watched, patience) {
            Err(Error::Poll(why) | Error::Io(why)) if why.kind() == io::ErrorKind::Interrupted => {}
            Ok(0) => return Ready::Nothing,
            Ok(_) if watched[0].revents == 0 => return Ready::Resize,
            _ => return Ready::Bytes,
        }
    }
}

/// `None` once the terminal is gone.
fn read() -> Option<Vec<u8>> {
    if !terminal::is_taken() {
        // What is typed around a suspension is the shell's.
        thread::sleep(ESCAPE_TIMEOUT);
        return Some(Vec::new());
    }
    let mut bytes = [0; 4096];
    match rustix::io::read(io::stdin(), &mut bytes) {
        Err(Errno::INTR | Errno::AGAIN) => Some(Vec::new()),
        Ok(0) | Err(_) => None,
        Ok(length) => Some(bytes[..length].to_vec()),
    }
}

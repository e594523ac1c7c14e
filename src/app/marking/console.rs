//! Talks to a running program as a person would: a line after each prompt.

use std::io;
use std::time::{Duration, Instant};

use super::judge::{Answer, Reply, Then};
use super::printout::{Line, Printout};
use super::sandbox::{Exit, Process};
use crate::budget::Cancel;

/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(1);
/// The silence after which a program that reads its terminal has nothing more to say. Its output may
/// still be on its way through a pipe or a launcher.
const SETTLED: Duration = Duration::from_millis(200);
/// The same where reading cannot be seen: after a reply that is right, and after one that is not, which
/// may be a pause between two waves.
const SETTLED_IF_RIGHT: Duration = Duration::from_millis(400);
const SETTLED_IF_WRONG: Duration = Duration::from_secs(2);

/// How a program says in English that it waits for Enter, and how often it may wait in one reply.
const PAUSES: [&str; 3] = ["tocontinue", "tostart", "anykey"];
const MOST_PAUSES: usize = 5;

/// For one reply, or one build.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub bytes: usize,
}

/// What has been learned of a program, which holds for its next game too.
#[derive(Default)]
pub struct Manner {
    /// The wording with which it asks for the first position.
    prompt: Option<String>,
    /// Once it has, it is known to be busy whenever it is not seen to.
    was_seen_reading: bool,
}

pub struct Console<'a> {
    process: Process,
    limits: Limits,
    cancel: &'a Cancel,
    manner: &'a mut Manner,
}

/// What a look at the program found.
enum Event {
    Output,
    Silence {
        is_reading: bool,
    },
    /// Its exit, or the limit that it passed.
    End(Result<Exit, Then>),
}

impl<'a> Console<'a> {
    pub const fn new(
        process: Process,
        limits: Limits,
        cancel: &'a Cancel,
        manner: &'a mut Manner,
    ) -> Self {
        Self { process, limits, cancel, manner }
    }

    /// A program that has ended misses it, which its next reply shows.
    pub fn type_in(&mut self, answer: Answer) {
        let _ = self.process.type_line(&answer.0.to_string());
    }

    /// Reads until the program wants its next position. If it waits for something else before its reply
    /// `is_right`, as at "Press Enter", it gets an empty line, in case that makes it right.
    pub fn reply(&mut self, is_right: impl Fn(&Reply) -> bool) -> io::Result<Reply> {
        let mut bytes = Vec::new();
        let first = self.next_wait(&mut bytes, &is_right)?;
        let mut reply = first.clone();
        for _ in 0..MOST_PAUSES {
            let is_paused = reply.then == Then::Waits
                && (!is_right(&reply) || reply.printout.ends_with_any(&PAUSES));
            if !is_paused {
                break;
            }
            let _ = self.process.type_line("");
            bytes.push(b'\n');
            let before = bytes.len();
            reply = self.next_wait(&mut bytes, &is_right)?;
            if bytes.len() == before {
                break;
            }
        }
        let reply = if is_right(&reply) || is_right(&first) { reply } else { first };
        if self.manner.prompt.is_none() && is_right(&reply) {
            self.manner.prompt = reply.printout.last_words();
        }
        Ok(reply)
    }

    /// Adds to `bytes` until the program wants a line. Where that is in doubt, a reply that `is_right`
    /// needs less patience.
    fn next_wait(
        &mut self,
        bytes: &mut Vec<u8>,
        is_right: impl Fn(&Reply) -> bool,
    ) -> io::Result<Reply> {
        let (asked, earlier) = (Instant::now(), bytes.len());
        let (mut heard, mut so_far) = (asked, None);
        loop {
            let end = match self.look(asked, bytes)? {
                Event::Output => {
                    (heard, so_far) = (Instant::now(), None);
                    continue;
                }
                Event::Silence { is_reading } => {
                    let reply = so_far.get_or_insert_with(|| self.as_if_waiting(bytes));
                    // Until it has printed something, it may not have seen the last line.
                    let least = if bytes.len() > earlier { Duration::ZERO } else { SETTLED };
                    let patience = self.patience(reply, is_reading, &is_right);
                    if patience.is_some_and(|it| {
                        heard.elapsed() >= it.max(least).min(self.limits.time / 2)
                    }) {
                        return Ok(reply.clone());
                    }
                    self.process.wait_for_output(TICK);
                    continue;
                }
                Event::End(end) => end,
            };
            let printout = Printout::of(bytes);
            let then = match end {
                Ok(Exit::Signal(name)) => Then::Crashes(Some(name)),
                Ok(_) if printout.lines.iter().any(Line::reports_a_crash) => Then::Crashes(None),
                Ok(_) => Then::Ends,
                Err(past_a_limit) => past_a_limit,
            };
            return Ok(Reply { printout, then });
        }
    }

    /// Reads until the program ends, or reaches a limit.
    pub fn run_out(mut self) -> io::Result<(Printout, Result<Exit, Then>)> {
        let (started, mut bytes) = (Instant::now(), Vec::new());
        let end = loop {
            match self.look(started, &mut bytes)? {
                Event::Output => {}
                Event::Silence { .. } => self.process.wait_for_output(5 * TICK),
                Event::End(end) => break end,
            }
        };
        Ok((Printout::of(&bytes), end))
    }

    fn look(&mut self, since: Instant, bytes: &mut Vec<u8>) -> io::Result<Event> {
        if self.cancel.is_cancelled() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        // Asked first, so that silence after them means that all that came before has been read.
        let (exit, is_reading) = (self.process.exit()?, self.process.is_reading());
        self.manner.was_seen_reading |= is_reading;
        let has_output = self.process.read(bytes)? > 0;
        Ok(match exit {
            _ if bytes.len() > self.limits.bytes => Event::End(Err(Then::Floods)),
            Some(exit) if !has_output => Event::End(Ok(exit)),
            None if since.elapsed() > self.limits.time => {
                Event::End(Err(Then::Hangs(self.limits.time)))
            }
            _ if has_output => Event::Output,
            _ => Event::Silence { is_reading },
        })
    }

    fn as_if_waiting(&self, bytes: &[u8]) -> Reply {
        let printout = Printout::of(bytes);
        let asks = self.manner.prompt.is_some() && printout.last_words() == self.manner.prompt;
        Reply { printout, then: if asks { Then::AsksForPosition } else { Then::Waits } }
    }

    /// The silence after which `reply` is whole; `None` while the program is at work.
    fn patience(
        &self,
        reply: &Reply,
        is_reading: bool,
        is_right: impl Fn(&Reply) -> bool,
    ) -> Option<Duration> {
        let asks = reply.then == Then::AsksForPosition;
        let patience = match is_reading {
            true if asks || is_right(reply) || reply.printout.ends_with_any(&PAUSES) => {
                Duration::ZERO
            }
            true => SETTLED,
            false if self.manner.was_seen_reading => return None,
            false if asks && is_right(reply) => Duration::ZERO,
            false if is_right(reply) => SETTLED_IF_RIGHT,
            false if asks || reply.printout.has_a_board() => SETTLED_IF_WRONG,
            false => return None,
        };
        Some(patience)
    }
}

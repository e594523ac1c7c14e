//! Exit codes, errors and JSON lines: what the subcommands have in common.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use serde::Serialize;

use crate::app::model::analysis::ParRange;
use crate::app::text::{counted, is_unprintable, printable};
use crate::pipes::solver::{Limit, Verdict};
use crate::push_pop::Push;
use crate::push_pop::puzzle::solver::Verdict as PuzzleVerdict;

/// The exit code. With several files, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A level is unsolvable or undecided, a claim is wrong, or a range cannot be met.
    NoAnswer = 1,
    BadInput = 2,
}

/// A line on stderr. Unlike `eprintln!`, it does not panic when nobody listens.
pub fn remark(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

pub fn warn(warning: impl Display) {
    remark(format_args!("warning: {warning}"));
}

pub fn complain(error: impl Display) -> Status {
    remark(format_args!("error: {error}"));
    Status::BadInput
}

/// A closed pipe only cuts the output short.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

pub fn json_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    // JSON itself allows some control characters in a string.
    let mut line = String::new();
    for character in serde_json::to_string(object)?.chars() {
        if is_unprintable(character) {
            let _ = write!(line, "\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    writeln!(out, "{line}")
}

/// The `status` of a verdict in JSON, with its `reason`.
#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Outcome {
    Optimal,
    Unsolvable,
    Timeout { reason: &'static str },
    Error { error: String },
}

impl Outcome {
    pub const fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Optimal(_) => Self::Optimal,
            Verdict::Unsolvable(_) => Self::Unsolvable,
            Verdict::Undecided { limit, .. } => Self::Timeout { reason: what_ran_out(*limit) },
        }
    }

    pub const fn of_puzzle(verdict: &PuzzleVerdict) -> Self {
        match verdict {
            PuzzleVerdict::Optimal { .. } => Self::Optimal,
            PuzzleVerdict::Unsolvable => Self::Unsolvable,
            PuzzleVerdict::Undecided { limit, .. } => {
                Self::Timeout { reason: what_ran_out(*limit) }
            }
        }
    }

    pub const fn status(&self) -> Status {
        match self {
            Self::Optimal => Status::Success,
            Self::Unsolvable | Self::Timeout { .. } => Status::NoAnswer,
            Self::Error { .. } => Status::BadInput,
        }
    }
}

/// Only the timer cancels a search on the command line.
const fn what_ran_out(limit: Limit) -> &'static str {
    match limit {
        Limit::Memory => "memory",
        Limit::TileKinds => "tiles",
        Limit::Cancelled | Limit::Nodes => "time",
    }
}

/// A verdict in a few words.
pub fn summary(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Optimal(slides) => format!("par {}", slides.len()),
        Verdict::Unsolvable(obstacle) => format!("unsolvable: {obstacle}"),
        Verdict::Undecided { limit: Limit::TileKinds, .. } => {
            "undecided: too many kinds of tile slide on so large a board".to_owned()
        }
        Verdict::Undecided { limit, at_least, .. } => {
            let known = ParRange::of(verdict).map_or_else(
                || format!("no solution found, and none has under {at_least} moves"),
                |range| format!("par {range}"),
            );
            format!("undecided: {} ran out; {known}", what_ran_out(*limit))
        }
    }
}

pub fn puzzle_summary(verdict: &PuzzleVerdict) -> String {
    match verdict {
        PuzzleVerdict::Optimal { best, clearings: Some(clearings) } => {
            format!("best {}, {}", best.score(), counted(clearings, "clearing"))
        }
        PuzzleVerdict::Optimal { best, clearings: None } => format!("best {}", best.score()),
        PuzzleVerdict::Unsolvable => "unsolvable: no pushes clear the board".to_owned(),
        PuzzleVerdict::Undecided { limit, best } => {
            let best = best.as_ref().map_or("no clearing found".to_owned(), |clearing| {
                format!(
                    "the best clearing found scores {}, and may not be the best",
                    clearing.score()
                )
            });
            format!("undecided: {} ran out; {best}", what_ran_out(*limit))
        }
    }
}

/// The push that is `number` in its game, from 1.
pub fn push_line(out: &mut impl Write, number: usize, push: &Push) -> io::Result<()> {
    write!(out, "{number:>4}. {} onto stack {}", push.digit(), push.position())?;
    match push.waves().len() {
        0 => writeln!(out),
        waves => writeln!(out, ": +{} in {}", push.points(), counted(waves, "wave")),
    }
}

//! Games line by line, for screen readers, scripts and dumb terminals. Nothing is saved.

pub mod classic;
pub mod gauntlet;
mod level;
mod pushes;
mod solver;
mod turns;

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use color_eyre::eyre::{Result, ensure};

pub use self::turns::{play_pack, play_single, play_sprint};
use crate::app::files::LARGEST_INPUT;
use crate::app::text::joined;
use crate::push_pop::{Position, Rules};

const PUSH_AND_POP: &str = "Push the next digit onto a stack. Three tops in a row, column or diagonal pop if \
    they are the same, for 10 points, or run in order as 3 4 5 or 5 4 3, for 30. What they uncover may \
    pop too: wave 2 scores double, and wave 3 triple.";

/// Whether the player's own Enter shows, and so ends the prompt's line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Echo {
    Shown,
    Hidden,
}

/// The player's end of a game.
pub struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub out: &'a mut dyn Write,
    pub echo: Echo,
}

impl Console<'_> {
    /// The answer, trimmed; `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let mut line = Vec::new();
        let length = self.input.take(LARGEST_INPUT + 1).read_until(b'\n', &mut line)?;
        ensure!(
            length as u64 <= LARGEST_INPUT,
            "a line of input is longer than the limit of 1 MiB"
        );
        if self.echo == Echo::Hidden || length == 0 {
            writeln!(self.out)?;
        }
        let line = String::from_utf8_lossy(&line);
        Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
    }

    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| writeln!(self.out, "{line}"))
    }
}

/// "Stack 4: 7 on 2.", which a screen reader can say without its punctuation.
fn stack_in_words(position: Position, from_the_top: impl Iterator<Item = impl Display>) -> String {
    let digits = joined(from_the_top, " on ");
    format!("Stack {position}: {}.", if digits.is_empty() { "empty" } else { &digits })
}

/// A line for each row of the board.
fn stack_lines(stack: impl Fn(Position) -> String) -> Vec<String> {
    let stacks: Vec<_> = Rules::STANDARD.positions().map(stack).collect();
    stacks.chunks(3).map(|row| row.join(" ")).collect()
}

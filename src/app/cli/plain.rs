//! Games line by line, for screen readers, scripts and dumb terminals. Nothing is saved.

pub mod classic;
pub mod gauntlet;
mod level;
mod pushes;
mod solver;
mod turns;

use std::io::{self, BufRead, Read, Write};

use color_eyre::eyre::{Result, ensure};

pub use self::turns::{play_pack, play_single, play_sprint};
use crate::app::files::LARGEST_INPUT;
use crate::app::text::joined;
use crate::push_pop::{Position, Rules};

const PUSH_AND_POP: &str = "Push the next digit onto a stack. Three tops in a row, column or diagonal pop if \
    they are the same (10 points) or a run such as 3 4 5 (30). What they uncover may pop too: \
    wave 2 scores x2, wave 3 x3.";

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

/// Open stacks, three to a line. `stack` gives the digits of one, and what else is to be said of it.
fn stack_lines(stack: impl Fn(Position) -> (String, &'static str)) -> Vec<String> {
    let stack = |position| {
        let (digits, remark) = stack(position);
        format!("{:<20}", format!("{position}: [{digits}]{remark}"))
    };
    let positions: Vec<_> = Rules::STANDARD.positions().collect();
    let rows = positions
        .chunks(3)
        .map(|row| joined(row.iter().copied().map(stack), "").trim_end().to_owned());
    ["Stacks, each from its top down:".to_owned()].into_iter().chain(rows).collect()
}

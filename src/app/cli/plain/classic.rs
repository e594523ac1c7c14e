//! Push and Pop line by line, for screen readers, scripts and dumb terminals.

pub mod gauntlet;

use std::io::{self, BufRead, Read, Write};

use color_eyre::eyre::{Result, ensure};

use crate::app::files::LARGEST_INPUT;
use crate::app::text::joined;
use crate::excerpt::Excerpt;
use crate::push_pop::{Game, Position, Push};

const RULE: &str = "-------------------------------";
const PROMPT: &str = "Please enter the position (-1 to quit): ";

/// Whether the player's own Enter shows, and so ends the prompt's line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Echo {
    Shown,
    Hidden,
}

pub fn play(
    mut game: Game,
    mut input: impl BufRead,
    out: &mut impl Write,
    echo: Echo,
) -> Result<()> {
    print_board(&game, out)?;
    while !game.is_over() {
        let line = ask(PROMPT, &mut input, out, echo)?;
        let Some(answer) = line.filter(|answer| answer != "-1") else {
            return Ok(writeln!(out, "Final score: {}", game.score())?);
        };
        let pushed = position(&answer, &game);
        match pushed.and_then(|position| game.push(position).map_err(|error| error.to_string())) {
            Ok(push) => {
                print_patterns(&push, out)?;
                print_board(&game, out)?;
            }
            Err(why) => writeln!(out, "{why}")?,
        }
    }
    Ok(writeln!(out, "Game over. Final score: {}", game.score())?)
}

fn ask(
    prompt: &str,
    input: &mut impl BufRead,
    out: &mut impl Write,
    echo: Echo,
) -> Result<Option<String>> {
    write!(out, "{prompt}")?;
    out.flush()?;
    let line = read_line(input)?;
    if echo == Echo::Hidden || line.is_none() {
        writeln!(out)?;
    }
    Ok(line)
}

/// The next line, trimmed; `None` at the end of input.
fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(LARGEST_INPUT + 1).read_until(b'\n', &mut line)?;
    ensure!(length as u64 <= LARGEST_INPUT, "a line of input is longer than the limit of 1 MiB");
    let line = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}

fn position(answer: &str, game: &Game) -> Result<Position, String> {
    let positions = game.rules().positions();
    let last = positions.len() - 1;
    let position = answer.parse().ok().map(Position::new);
    let position = position.filter(|position| usize::from(position.get()) <= last);
    position.ok_or_else(|| format!("{} is not a position; expected 0 to {last}", Excerpt(answer)))
}

fn print_board(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let (stacks, size) = (game.stacks(), usize::from(game.rules().size()));
    let width = 2 * size + 2;
    writeln!(
        out,
        "{RULE}\nQUESTION: [{}] SCORE: {}\n{RULE}",
        joined(game.preview(), " "),
        game.score()
    )?;
    writeln!(out, "{:width$}Size\n{:width$}----", "Game", "----")?;
    for row in game.rules().positions().collect::<Vec<_>>().chunks(size) {
        let top = |&position| stacks.top(position).map_or("-".to_owned(), |top| top.to_string());
        let sizes = row.iter().map(|&position| stacks.size(position));
        writeln!(out, "{} | {}", joined(row.iter().map(top), " "), joined(sizes, " "))?;
    }
    Ok(())
}

fn print_patterns(push: &Push, out: &mut impl Write) -> io::Result<()> {
    for wave in push.waves() {
        for line in wave.matches() {
            let (digits, positions) = (joined(line.digits(), " "), joined(line.positions(), " "));
            let pattern = line.pattern();
            writeln!(
                out,
                "{digits} {pattern} at {positions}: +{} x{}",
                pattern.points(),
                wave.combo()
            )?;
        }
    }
    Ok(())
}

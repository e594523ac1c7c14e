//! Classic, as the assignment prints it.

use std::io::{self, Write};

use color_eyre::Result;

use super::Console;
use crate::app::text::joined;
use crate::excerpt::Excerpt;
use crate::push_pop::{Game, Position, Push};

const RULE: &str = "-------------------------------";
const PROMPT: &str = "Please enter the position (-1 to quit): ";

pub fn play(mut game: Game, console: &mut Console) -> Result<()> {
    print_board(&game, console.out)?;
    while !game.is_over() {
        let line = console.ask(PROMPT)?;
        let Some(answer) = line.filter(|answer| answer != "-1") else {
            return Ok(writeln!(console.out, "Final score: {}", game.score())?);
        };
        let pushed = position(&answer, &game);
        match pushed.and_then(|position| game.push(position).map_err(|error| error.to_string())) {
            Ok(push) => {
                print_patterns(&push, console.out)?;
                print_board(&game, console.out)?;
            }
            Err(why) => writeln!(console.out, "{why}")?,
        }
    }
    Ok(writeln!(console.out, "Game over. Final score: {}", game.score())?)
}

fn position(answer: &str, game: &Game) -> Result<Position, String> {
    let positions = game.rules().positions();
    let last = positions.len() - 1;
    let position = answer.parse().ok().map(Position::new);
    let position = position.filter(|position| usize::from(position.get()) <= last);
    position.ok_or_else(|| format!("{} is not a position; expected 0 to {last}", Excerpt(answer)))
}

fn print_board(game: &Game, out: &mut dyn Write) -> io::Result<()> {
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

fn print_patterns(push: &Push, out: &mut dyn Write) -> io::Result<()> {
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

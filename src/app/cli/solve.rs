//! `popnroll solve`

use std::io::{self, Write};

use color_eyre::Result;
use serde::Serialize;

use super::args::SearchArgs;
use super::inputs::{Subject, Walk};
use super::output::{self, Outcome, Status};
use crate::app::model::content::Challenge;
use crate::app::solving::Searcher;
use crate::app::text::{FileError, printable};
use crate::pipes::{Board, Cell, Slide};
use crate::push_pop::puzzle::Puzzle;

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    #[serde(flatten)]
    outcome: &'a Outcome,
    #[serde(flatten)]
    solution: Option<Solution>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Solution {
    Level { moves: Vec<Move> },
    Puzzle { positions: Vec<u8>, score: u64 },
}

#[derive(Serialize)]
struct Move {
    from: [u8; 2],
    to: [u8; 2],
}

impl From<&Slide> for Move {
    fn from(slide: &Slide) -> Self {
        let named = |cell: Cell| [cell.row() + 1, cell.column() + 1];
        Self { from: named(slide.from()), to: named(slide.to()) }
    }
}

pub fn run(search: &SearchArgs, out: &mut impl Write) -> Result<Status> {
    let (searcher, mut worst) = (Searcher::alone(search.limits.get()), Status::Success);
    let subjects = Walk::FOR_LEVELS.subjects(&search.inputs);
    let written = subjects.into_iter().try_for_each(|Subject { path, content, .. }| {
        let file = &path.to_string_lossy();
        worst = worst.max(match content.map(|it| it.and_then(|it| it.into_challenge(&path))) {
            None => Status::Success,
            Some(Ok(Challenge::Level(board))) => level(file, &board, &searcher, search, out)?,
            Some(Ok(Challenge::Puzzle(start))) => puzzle(file, &start, &searcher, search, out)?,
            Some(Err(error)) => failure(file, &error, search, out)?,
        });
        Ok(())
    });
    output::unless_closed(written)?;
    Ok(worst)
}

fn level(
    file: &str,
    board: &Board,
    searcher: &Searcher,
    search: &SearchArgs,
    out: &mut impl Write,
) -> io::Result<Status> {
    let verdict = searcher.level(board);
    let outcome = &Outcome::of(&verdict);
    if search.json {
        let moves = verdict.solution().map(|slides| slides.iter().map(Move::from).collect());
        let solution = moves.map(|moves| Solution::Level { moves });
        output::json_line(out, &JsonLine { file, outcome, solution })?;
    } else {
        writeln!(out, "{}: {}", printable(file), output::summary(&verdict))?;
        for (number, slide) in (1..).zip(verdict.solution().unwrap_or_default()) {
            writeln!(
                out,
                "{number:>4}. {} {:<5} to {}",
                slide.from(),
                slide.towards(),
                slide.to()
            )?;
        }
    }
    if let Some(endpoint_fix) = searcher.endpoint_fix(board, &verdict) {
        output::remark(format_args!("{file}: {endpoint_fix}"));
    }
    Ok(outcome.status())
}

fn puzzle(
    file: &str,
    start: &Puzzle,
    searcher: &Searcher,
    search: &SearchArgs,
    out: &mut impl Write,
) -> io::Result<Status> {
    let verdict = searcher.puzzle(start);
    let outcome = &Outcome::of_puzzle(&verdict);
    let positions = verdict.clearing().map_or(&[][..], |clearing| clearing.positions());
    if search.json {
        let solution = verdict.clearing().map(|clearing| Solution::Puzzle {
            positions: positions.iter().map(|position| position.get()).collect(),
            score: clearing.score().get(),
        });
        output::json_line(out, &JsonLine { file, outcome, solution })?;
    } else {
        writeln!(out, "{}: {}", printable(file), output::puzzle_summary(&verdict))?;
        let mut game = start.game();
        for (number, push) in (1..).zip(positions.iter().filter_map(|&it| game.push(it).ok())) {
            output::push_line(out, number, &push)?;
        }
    }
    Ok(outcome.status())
}

fn failure(
    file: &str,
    error: &FileError,
    search: &SearchArgs,
    out: &mut impl Write,
) -> io::Result<Status> {
    if search.json {
        let outcome = &Outcome::Error { error: error.to_string() };
        output::json_line(out, &JsonLine { file, outcome, solution: None })?;
    }
    Ok(output::complain(error))
}

//! `popnroll solve`

use std::io::{self, Write};

use color_eyre::Result;
use serde::Serialize;

use super::args::SearchArgs;
use super::inputs::{self, Subject, Wanted};
use super::output::{self, Outcome, Status};
use crate::app::runtime::jobs;
use crate::app::text::printable;
use crate::pipes::solver::{Cancel, Verdict};
use crate::pipes::{Cell, Slide};

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Move>>,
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
    Ok(inputs::report_each(search, Wanted::Levels, |Subject { path, content }| {
        let Some(content) = content else { return Ok(Status::Success) };
        let file = &path.to_string_lossy();
        let board = content.and_then(|content| content.into_level(&path));
        let verdict = board.map(|board| jobs::solve(&board, search.limits(), &Cancel::default()));
        match &verdict {
            Ok(verdict) if search.json => {
                let moves =
                    verdict.solution().map(|slides| slides.iter().map(Move::from).collect());
                output::json_line(out, &JsonLine { file, outcome: Outcome::of(verdict), moves })?;
            }
            Ok(verdict) => describe(file, verdict, out)?,
            Err(error) if search.json => {
                let outcome = Outcome::Error { error: error.to_string() };
                output::json_line(out, &JsonLine { file, outcome, moves: None })?;
            }
            Err(_) => {}
        }
        Ok(verdict.as_ref().map_or_else(output::complain, Status::of))
    })?)
}

fn describe(file: &str, verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}: {}", printable(file), output::summary(verdict))?;
    for (number, slide) in (1..).zip(verdict.solution().unwrap_or_default()) {
        writeln!(out, "{number:>4}. {} {:<5} to {}", slide.from(), slide.towards(), slide.to())?;
    }
    Ok(())
}

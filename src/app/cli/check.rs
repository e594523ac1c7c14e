//! `popnroll check`

use std::io::{self, Write};

use color_eyre::Result;
use serde::Serialize;

use super::args::SearchArgs;
use super::inputs::{self, Single, Subject, Wanted};
use super::output::{self, Outcome, Status};
use crate::app::text::{counted, joined, printable};
use crate::app::ui::theme::{ThemeName, to_ascii};
use crate::app::ui::widgets::board::sketch;
use crate::pipes::{Board, Moves, solver};
use crate::push_pop::puzzle::{self, Puzzle};
use crate::push_pop::{Questions, Score};

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    ok: bool,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Details {
    Level {
        code: String,
        #[serde(flatten)]
        outcome: Outcome,
        par: Option<u32>,
    },
    Puzzle {
        code: String,
        #[serde(flatten)]
        outcome: Outcome,
        best: Option<u64>,
    },
    Questions {
        digits: Vec<u8>,
    },
    #[serde(untagged)]
    Failed {
        error: String,
    },
}

pub fn run(search: &SearchArgs, theme: ThemeName, out: &mut impl Write) -> Result<Status> {
    Ok(inputs::report_each(search, Wanted::LevelsAndQuestions, |Subject { path, content }| {
        let file = &path.to_string_lossy();
        Ok(match content {
            Some(Ok(Single::Level(board))) => level(file, &board, search, theme, out)?,
            Some(Ok(Single::Puzzle(start))) => puzzle(file, &start, search, out)?,
            Some(Ok(Single::Questions(list))) => questions(file, &list, search, out)?,
            Some(Err(error)) => {
                if search.json {
                    let details = Details::Failed { error: error.to_string() };
                    output::json_line(out, &JsonLine { file, ok: false, details })?;
                }
                output::complain(error)
            }
            None => {
                let note =
                    format!("{}: passed over; it is no level or question list", printable(file));
                if search.json {
                    output::remark(note);
                } else {
                    writeln!(out, "{note}")?;
                }
                Status::Success
            }
        })
    })?)
}

fn level(
    file: &str,
    board: &Board,
    search: &SearchArgs,
    theme: ThemeName,
    out: &mut impl Write,
) -> io::Result<Status> {
    let verdict = search.limited(|budget| solver::solve(board, budget));
    if search.json {
        let (code, par) = (board.to_string(), verdict.par().map(Moves::get));
        let details = Details::Level { code, outcome: Outcome::of(&verdict), par };
        output::json_line(out, &JsonLine { file, ok: true, details })?;
    } else {
        writeln!(
            out,
            "{}: {} level, {}",
            printable(file),
            board.size(),
            output::summary(&verdict)
        )?;
        for row in sketch(board.grid()) {
            let row =
                if theme == ThemeName::Ascii { row.chars().map(to_ascii).collect() } else { row };
            writeln!(out, "  {row}")?;
        }
        writeln!(out, "  code {board}\n")?;
    }
    if board.is_solved() {
        output::remark(format_args!("warning: {file}: the level starts solved"));
    }
    Ok(Outcome::of(&verdict).status())
}

fn puzzle(
    file: &str,
    start: &Puzzle,
    search: &SearchArgs,
    out: &mut impl Write,
) -> io::Result<Status> {
    let verdict = search.limited(|budget| puzzle::solver::solve(start, budget));
    let outcome = Outcome::of_puzzle(&verdict);
    let status = outcome.status();
    if search.json {
        let (code, best) = (start.to_string(), verdict.best().map(Score::get));
        let details = Details::Puzzle { code, outcome, best };
        return output::json_line(out, &JsonLine { file, ok: true, details }).map(|()| status);
    }
    writeln!(out, "{}: puzzle, {}", printable(file), output::puzzle_summary(&verdict))?;
    let (stacks, rules) = (start.stacks(), start.stacks().rules());
    let drawn = |position| match stacks.digits(position) {
        [] => format!("{:<7}", '-'),
        [top] => format!("{top:<7}"),
        [buried @ .., top] => {
            format!("{:<7}", format!("{top}({})", joined(buried.iter().rev(), "")))
        }
    };
    for row in rules.positions().map(drawn).collect::<Vec<_>>().chunks(rules.size().into()) {
        writeln!(out, "  {}", row.join(" ").trim_end())?;
    }
    writeln!(out, "  hand {}\n  code {start}\n", joined(start.hand(), " "))?;
    Ok(status)
}

fn questions(
    file: &str,
    list: &Questions,
    search: &SearchArgs,
    out: &mut impl Write,
) -> io::Result<Status> {
    if search.json {
        let details =
            Details::Questions { digits: list.digits().iter().map(|digit| digit.get()).collect() };
        output::json_line(out, &JsonLine { file, ok: true, details })?;
    } else {
        writeln!(
            out,
            "{}: question list of {}",
            printable(file),
            counted(list.digits().len(), "digit")
        )?;
    }
    Ok(Status::Success)
}

//! `popnroll verify`

use std::io::{self, Write};
use std::path::Path;

use color_eyre::Result;
use serde::Serialize;

use super::args::VerifyArgs;
use super::inputs;
use super::output::{self, Status};
use crate::app::files;
use crate::app::marking::{Fault, Replayed, moves, replay, transcript};
use crate::app::model::content::{Challenge, Content};
use crate::app::text::{FileError, printable};
use crate::push_pop::{Game, Rules};

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    ok: bool,
    #[serde(flatten)]
    replayed: Option<&'a Replayed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

pub fn run(claim: &VerifyArgs, out: &mut impl Write) -> Result<Status> {
    let code = claim.code.as_deref().unwrap_or_default();
    let path = claim.file.as_deref().unwrap_or(code.as_ref());
    let content = if claim.file.is_some() { inputs::read(path) } else { inputs::of_code(code) };
    let mark = content.map_err(Fault::from).and_then(|content| mark(content, path, claim));
    output::unless_closed(report(&path.to_string_lossy(), &mark, claim, out))?;
    Ok(match mark {
        Ok(replayed) if replayed.is_success() => Status::Success,
        Ok(_) | Err(Fault::Wrong(_)) => Status::NoAnswer,
        Err(Fault::BadInput(why)) => output::complain(why),
    })
}

fn mark(content: Content, path: &Path, claim: &VerifyArgs) -> Result<Replayed, Fault> {
    if let Some(file) = &claim.transcript {
        let game = Game::new(Rules::STANDARD, content.into_questions(path)?);
        let text = if file == "-" { files::read_standard_input() } else { files::read_text(file) };
        let text = text.map_err(|error| files::foreign_kind(file).unwrap_or(error))?;
        return transcript::mark(game, file, &text).map(|game| Replayed::of_list(&game));
    }
    let text = || claim.moves.clone().map_or_else(files::read_standard_input, Ok);
    let (limits, name) = (claim.limits.get(), &printable(&path.to_string_lossy()));
    match content {
        Content::Single(Challenge::Level(board), _) => {
            replay::level(board, moves::slides(&text()?, name)?, limits)
        }
        Content::Single(Challenge::Puzzle(puzzle), _) => {
            replay::puzzle(&puzzle, moves::pushes(&text()?, name)?, limits)
        }
        Content::Questions(list) => replay::list(list, moves::pushes(&text()?, name)?),
        Content::Pack(_) => {
            let cause = format!("is a pack; name one of its levels, as in {}#1", path.display());
            Err(FileError::new(path, cause).into())
        }
        Content::Config(_) => Err(content.mistaken(path, "level or a list").into()),
    }
}

fn report(
    file: &str,
    mark: &Result<Replayed, Fault>,
    claim: &VerifyArgs,
    out: &mut impl Write,
) -> io::Result<()> {
    match mark {
        _ if claim.json => {
            let error =
                mark.as_ref().err().map(|(Fault::Wrong(why) | Fault::BadInput(why))| why.as_str());
            output::json_line(
                out,
                &JsonLine { file, ok: mark.is_ok(), replayed: mark.as_ref().ok(), error },
            )
        }
        Ok(replayed) => writeln!(out, "{}: {replayed}", printable(file)),
        Err(Fault::Wrong(why)) => writeln!(out, "{}", printable(&format!("{file}: {why}"))),
        Err(Fault::BadInput(_)) => Ok(()),
    }
}

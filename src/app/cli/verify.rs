//! `popnroll verify`

use std::io::{self, Write};
use std::path::Path;

use color_eyre::Result;
use serde::Serialize;

use super::args::VerifyArgs;
use super::inputs;
use super::output::{self, Status};
use crate::app::files;
use crate::app::marking::judge::Answer;
use crate::app::marking::{Fault, Replayed, moves, replay, transcript};
use crate::app::model::content::{Challenge, Content};
use crate::app::text::{FileError, printable};

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    ok: bool,
    #[serde(flatten)]
    replayed: Option<&'a Replayed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

pub fn run(claim: &VerifyArgs, out: &mut impl Write) -> Result<Status> {
    let code = claim.code.as_deref().unwrap_or_default();
    let path = claim.file.as_deref().unwrap_or(code.as_ref());
    let content = if claim.file.is_some() { inputs::read(path) } else { inputs::of_code(code) };
    let mark = content.map_err(Fault::from).and_then(|content| mark(content, path, claim));
    output::unless_closed(report(&path.to_string_lossy(), &mark, claim, out))?;
    Ok(match mark {
        Ok(replayed) if replayed.is_success() => Status::Success,
        Ok(_) | Err(Fault::Wrong(_) | Fault::Mistake(_)) => Status::NoAnswer,
        Err(Fault::BadInput(why)) => output::complain(why),
    })
}

fn mark(content: Content, path: &Path, claim: &VerifyArgs) -> Result<Replayed, Fault> {
    let (limits, name) = (claim.limits.get(), &printable(&path.to_string_lossy()));
    if let Some(file) = &claim.transcript {
        let list = content.into_questions(path)?;
        let text = if file == "-" { files::read_standard_input() } else { files::read_text(file) };
        let text = text.map_err(|error| files::foreign_kind(file).unwrap_or(error))?;
        let typed = claim.moves.as_ref().map(|it| moves::pushes(it, name)).transpose()?;
        let typed = typed.map(|it| it.moves.iter().map(|push| Answer(push.position)).collect());
        let game = transcript::mark(claim.course.get(), list, (file, &text), typed)?;
        return Ok(Replayed::of_list(&game));
    }
    let text = || claim.moves.clone().map_or_else(files::read_standard_input, Ok);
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
    let (error, details) = match mark {
        Ok(_) => (None, &[][..]),
        Err(Fault::Wrong(why) | Fault::BadInput(why)) => (Some(why.as_str()), &[][..]),
        Err(Fault::Mistake(mistake)) => (Some(mistake.headline.as_str()), &mistake.details[..]),
    };
    let explanation = (!details.is_empty()).then(|| details.join("\n"));
    match mark {
        _ if claim.json => {
            let (ok, replayed) = (mark.is_ok(), mark.as_ref().ok());
            output::json_line(out, &JsonLine { file, ok, replayed, error, explanation })
        }
        Ok(replayed) => writeln!(out, "{}: {replayed}", printable(file)),
        Err(Fault::BadInput(_)) => Ok(()),
        Err(_) => {
            writeln!(out, "{}", printable(&format!("{file}: {}", error.unwrap_or_default())))?;
            explanation.map_or(Ok(()), |it| writeln!(out, "\n{it}"))
        }
    }
}

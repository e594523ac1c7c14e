//! `popnroll print`

mod level_picture;
mod page;
mod puzzle_picture;

use std::io::Write;
use std::path::Path;

use color_eyre::Result;

use self::page::{Exercise, Handout, Problem};
use super::args::PrintArgs;
use super::inputs::{Subject, Walk};
use super::output::{self, Outcome, Status};
use crate::app::files::{self, Replacing, content};
use crate::app::model::content::{Challenge, Content, Pack};
use crate::app::solving::Searcher;
use crate::app::text::{FileError, Name, counted, printable};

struct Titled {
    file: String,
    title: Option<Name>,
    code: Challenge,
}

pub fn run(handout: &PrintArgs, out: &mut impl Write) -> Result<Status> {
    let earlier = earlier_page(&handout.out)?;
    let subjects = Walk::FOR_LEVELS.subjects(&handout.inputs).into_iter().filter_map(titled);
    let (mut levels, mut worst) = (Vec::new(), Status::Success);
    for subject in subjects {
        match subject {
            Ok(level) => levels.push(level),
            Err(error) => worst = output::complain(error),
        }
    }
    if worst != Status::Success {
        output::remark("Nothing was written.");
        return Ok(worst);
    }

    let (searcher, mut exercises) =
        (Searcher::parallel(handout.limits.get(), levels.len()), Vec::new());
    let solve = |level: &Titled| match &level.code {
        Challenge::Level(board) => Problem::Level(*board, searcher.level(board)),
        Challenge::Puzzle(start) => Problem::Puzzle(start.clone(), searcher.puzzle(start)),
    };
    searcher.in_order(&levels, solve, |Titled { file, title, .. }, problem| {
        let (outcome, summary) = match &problem {
            Problem::Level(_, verdict) => (Outcome::of(verdict), output::summary(verdict)),
            Problem::Puzzle(_, verdict) => {
                (Outcome::of_puzzle(verdict), output::puzzle_summary(verdict))
            }
        };
        if outcome.status() != Status::Success {
            output::warn(format_args!("{file}: {summary}"));
        }
        worst = worst.max(outcome.status());
        exercises.push(Exercise { title: title.clone(), problem });
        Ok(())
    })?;

    let pack = only_pack(handout);
    let title =
        handout.title.as_ref().map(Name::new).or(pack.as_ref().map(|pack| pack.name.clone()));
    let author = pack.and_then(|pack| pack.author);
    let page =
        Handout { title, author, exercises: &exercises, has_solutions: handout.solutions }.page();
    let replacing = earlier.as_deref().map_or(Replacing::Nothing, Replacing::Only);
    files::write(&handout.out, page::signed(page).as_bytes(), replacing)
        .map_err(|error| FileError::io(&handout.out, &error))?;
    let file = printable(&handout.out.to_string_lossy());
    output::unless_closed(writeln!(
        out,
        "Wrote {} to {file}",
        counted(exercises.len(), "exercise")
    ))?;
    Ok(worst)
}

/// The page that is to be replaced, if there is one. Only a page that is as popnroll wrote it may be.
fn earlier_page(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    const LARGEST_PAGE: u64 = 256 << 20;
    if files::is_free(path) {
        return Ok(None);
    }
    let bytes = path.is_file().then(|| files::read_at_most(path, LARGEST_PAGE)).transpose();
    match bytes.map_err(|error| FileError::io(path, &error))?.flatten() {
        Some(bytes) if bytes.is_empty() || page::is_ours(&bytes) => Ok(Some(bytes)),
        _ => Err(FileError::new(
            path,
            "exists, and is not a page as popnroll wrote it; choose another name, or delete it first",
        )),
    }
}

/// A level with no title goes by the name of its file, if it has one of its own.
fn titled(Subject { path, content, .. }: Subject) -> Option<Result<Titled, FileError>> {
    Some(content?.and_then(|content| {
        let Content::Single(code, title) = content else {
            return Err(content.mistaken(&path, "level or a puzzle"));
        };
        let title = title.or_else(|| path.exists().then(|| Name::of(&path)));
        Ok(Titled { file: path.to_string_lossy().into_owned(), title, code })
    }))
}

fn only_pack(handout: &PrintArgs) -> Option<Pack> {
    let ([path], []) = (&handout.inputs.paths[..], &handout.inputs.code[..]) else { return None };
    // A pipe cannot be read twice.
    Some(path)
        .filter(|it| it.is_dir() || it.is_file())
        .and_then(|it| content::read_for_editing(it).ok())
}

//! `popnroll print`

mod level_picture;
mod page;
mod puzzle_picture;

use std::io::Write;
use std::path::PathBuf;

use color_eyre::eyre::{Result, ensure};

use self::page::{Exercise, Handout, Problem};
use super::args::PrintArgs;
use super::inputs::{Subject, Walk};
use super::output::{self, Outcome, Status};
use super::signature::Signature;
use crate::app::files::{self, content};
use crate::app::model::content::{Challenge, Content, Pack};
use crate::app::solving::{Searcher, in_order};
use crate::app::text::{FileError, Name, counted, printable};

const PAGE: Signature =
    Signature { noun: "page", before: "\n<!-- popnroll handout ", after: " -->\n" };

struct Titled {
    file: String,
    title: Option<Name>,
    tip: Option<Name>,
    code: Challenge,
}

pub fn run(handout: &PrintArgs, out: &mut impl Write) -> Result<Status> {
    let destination = PAGE.destination(&handout.out)?;
    let key = handout.key.as_deref().map(|it| PAGE.destination(it)).transpose()?;
    let is_the_handout =
        |it: &PathBuf| files::resolve(it).ok() == files::resolve(&handout.out).ok();
    ensure!(
        !handout.key.as_ref().is_some_and(is_the_handout),
        "--key and --out name the same page; expected two"
    );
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
    in_order(searcher.threads(), &levels, solve, |Titled { file, title, tip, .. }, problem| {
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
        exercises.push(Exercise { title: title.clone(), tip: tip.clone(), problem });
        Ok(())
    })?;

    let pack = only_pack(handout);
    let title =
        handout.title.as_ref().map(Name::new).or(pack.as_ref().map(|pack| pack.name.clone()));
    let author = pack.and_then(|pack| pack.author);
    let pages = Handout { title, author, exercises: &exercises };
    destination.write(&pages.questions(handout.solutions).into_string())?;
    key.map(|it| it.write(&pages.key().into_string())).transpose()?;
    let key = handout.key.as_ref().map(|it| format!(", and the key to {}", it.display()));
    let (count, file) = (counted(exercises.len(), "exercise"), handout.out.display());
    let report = format!("Wrote {count} to {file}{}", key.unwrap_or_default());
    output::unless_closed(writeln!(out, "{}", printable(&report)))?;
    Ok(worst)
}

/// A level with no title goes by the name of its file, if it has one of its own.
fn titled(Subject { path, content, tip, .. }: Subject) -> Option<Result<Titled, FileError>> {
    Some(content?.and_then(|content| {
        let Content::Single(code, title) = content else {
            return Err(content.mistaken(&path, "level or a puzzle"));
        };
        let title = title.or_else(|| path.exists().then(|| Name::of(&path)));
        Ok(Titled { file: path.to_string_lossy().into_owned(), title, tip, code })
    }))
}

fn only_pack(handout: &PrintArgs) -> Option<Pack> {
    let ([path], []) = (&handout.inputs.paths[..], &handout.inputs.code[..]) else { return None };
    // A pipe cannot be read twice.
    Some(path)
        .filter(|it| it.is_dir() || it.is_file())
        .and_then(|it| content::read_for_editing(it).ok())
}

//! `popnroll check`

mod report;
mod totals;

use std::io::{self, Write};

use color_eyre::Result;

use self::totals::Totals;
use super::args::CheckArgs;
use super::inputs::{Subject, Walk};
use super::output::{self, Outcome, Status};
use crate::app::model::analysis::EndpointFix;
use crate::app::model::content::{Challenge, Content, has_level_name, is_hidden};
use crate::app::settings::{Config, ThemeName};
use crate::app::solving::{Searcher, in_order};
use crate::app::text::{FileError, printable};
use crate::pipes::Board;
use crate::pipes::solver::Verdict;
use crate::push_pop::Questions;
use crate::push_pop::puzzle::{self, Puzzle};
use crate::rating::Appraisal;

pub fn run(check: &CheckArgs, theme: ThemeName, out: &mut impl Write) -> Result<Status> {
    let walk = Walk { has_questions: true, is_recursive: check.recursive, is_strict: check.strict };
    let subjects = walk.subjects(&check.search.inputs);
    let searches =
        subjects.iter().filter(|it| matches!(it.content, Some(Ok(Content::Single(..))))).count();
    let searcher = Searcher::parallel(check.search.limits.get(), searches);

    let (mut totals, mut worst) = (Totals::default(), Status::Success);
    let written = in_order(
        searcher.threads(),
        &subjects,
        |subject| {
            let finding = Finding::of(subject, &searcher);
            let proven = finding.proven().filter(|_| !check.quiet);
            (proven.and_then(|challenge| searcher.appraisal(&challenge)), finding)
        },
        |subject, (appraisal, finding)| {
            worst = worst.max(finding.status());
            totals.count(subject, &finding);
            report(subject, &finding, appraisal, check, theme, out)
        },
    );
    let summed = written.and_then(|()| match (check.search.json, check.quiet) {
        (true, _) => Ok(()),
        (false, true) => totals.write_problems(check, out),
        (false, false) => totals.write(&check.search.inputs.paths, out),
    });
    output::unless_closed(summed)?;
    let is_folder = |it: &Subject| it.content.is_none() && it.path.is_dir();
    if !check.recursive
        && searches == 0
        && worst != Status::Success
        && subjects.iter().any(is_folder)
    {
        output::remark("--recursive goes into the folders within a folder.");
    }
    Ok(worst)
}

fn report(
    subject: &Subject,
    finding: &Finding<'_>,
    appraisal: Option<Appraisal>,
    check: &CheckArgs,
    theme: ThemeName,
    out: &mut impl Write,
) -> io::Result<()> {
    let file = &subject.path.to_string_lossy();
    let is_shown = !check.quiet || finding.status() != Status::Success;
    if is_shown && check.search.json {
        report::write_json(file, finding, appraisal, out)?;
        for remark in report::aside(finding) {
            output::remark(format_args!("{file}: {remark}"));
        }
    } else if is_shown && let Some(headline) = report::headline(finding) {
        writeln!(out, "{}: {headline}", printable(file))?;
        let details = if check.quiet {
            report::advice(finding)
        } else {
            report::details(finding, appraisal, theme)
        };
        details.iter().try_for_each(|line| writeln!(out, "{}", format!("  {line}").trim_end()))?;
    }
    match finding {
        Finding::Failed(error) => _ = output::complain(error),
        Finding::Config(config) => config.warnings.iter().for_each(output::warn),
        Finding::Level(board, ..) if board.is_solved() => {
            output::warn(format_args!("{file}: the level starts solved"));
        }
        _ => {}
    }
    Ok(())
}

pub enum Finding<'a> {
    Level(&'a Board, Verdict, Option<EndpointFix>),
    Puzzle(&'a Puzzle, puzzle::solver::Verdict),
    Questions(&'a Questions),
    Config(&'a Config),
    Failed(&'a FileError),
    PassedOver(Unread),
}

/// Why something in a folder was not checked.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Unread {
    #[error("it is hidden")]
    Hidden,
    #[error("it is an empty folder")]
    EmptyFolder,
    #[error("it is a folder")]
    Folder,
    #[error("its name does not end in .txt or .csv")]
    Name,
    #[error("it is no level or question list")]
    Content,
}

impl Unread {
    fn of(Subject { path, folder, .. }: &Subject) -> Self {
        match folder {
            _ if is_hidden(path) => Self::Hidden,
            Some(folder) if folder == path => Self::EmptyFolder,
            _ if path.is_dir() => Self::Folder,
            _ if !has_level_name(path) => Self::Name,
            _ => Self::Content,
        }
    }
}

impl<'a> Finding<'a> {
    pub fn of(subject: &'a Subject, searcher: &Searcher) -> Self {
        match &subject.content {
            Some(Ok(Content::Single(Challenge::Level(board), _))) => {
                let verdict = searcher.level(board);
                let endpoint_fix = searcher.endpoint_fix(board, &verdict);
                Self::Level(board, verdict, endpoint_fix)
            }
            Some(Ok(Content::Single(Challenge::Puzzle(start), _))) => {
                Self::Puzzle(start, searcher.puzzle(start))
            }
            Some(Ok(Content::Questions(list))) => Self::Questions(list),
            Some(Ok(Content::Config(config))) => Self::Config(config),
            Some(Err(error)) => Self::Failed(error),
            Some(Ok(Content::Pack(_))) | None => Self::PassedOver(Unread::of(subject)),
        }
    }

    /// The level or the puzzle, if its best result is proven.
    fn proven(&self) -> Option<Challenge> {
        match self {
            Self::Level(board, verdict, _) => verdict.par().map(|_| (**board).into()),
            Self::Puzzle(start, verdict) => verdict.best().map(|_| (*start).clone().into()),
            _ => None,
        }
    }

    /// Of a level or a puzzle.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Level(_, verdict, _) => Some(Outcome::of(verdict)),
            Self::Puzzle(_, verdict) => Some(Outcome::of_puzzle(verdict)),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Failed(_) => Status::BadInput,
            _ => self.outcome().map_or(Status::Success, |outcome| outcome.status()),
        }
    }
}

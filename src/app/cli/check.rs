//! `popnroll check`

mod finding;
mod json;
mod text;
mod totals;

use std::io::{self, Write};

use color_eyre::Result;

use self::finding::Finding;
use self::totals::Totals;
use super::args::CheckArgs;
use super::inputs::{Subject, Walk};
use super::output::{self, Status};
use super::searching::Searcher;
use crate::app::model::content::Content;
use crate::app::text::printable;
use crate::app::ui::theme::ThemeName;

pub fn run(check: &CheckArgs, theme: ThemeName, out: &mut impl Write) -> Result<Status> {
    let walk = Walk { has_questions: true, is_recursive: check.recursive, is_strict: check.strict };
    let subjects = walk.subjects(&check.search.inputs);
    let searches =
        subjects.iter().filter(|it| matches!(it.content, Some(Ok(Content::Single(..))))).count();
    let searcher = Searcher::parallel(check.search.limits.get(), searches);

    let (mut totals, mut worst) = (Totals::default(), Status::Success);
    let written = searcher.in_order(
        &subjects,
        |subject| Finding::of(subject, &searcher),
        |subject, finding| {
            worst = worst.max(finding.status());
            totals.count(subject, &finding);
            report(subject, &finding, check, theme, out)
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
    check: &CheckArgs,
    theme: ThemeName,
    out: &mut impl Write,
) -> io::Result<()> {
    let file = &subject.path.to_string_lossy();
    let is_shown = !check.quiet || finding.status() != Status::Success;
    if is_shown && check.search.json {
        json::write(file, finding, out)?;
        for remark in text::aside(finding) {
            output::remark(format_args!("{file}: {remark}"));
        }
    } else if is_shown && let Some(headline) = text::headline(finding) {
        writeln!(out, "{}: {headline}", printable(file))?;
        let details =
            if check.quiet { text::advice(finding) } else { text::details(finding, theme) };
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

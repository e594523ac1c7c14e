//! What ends the text: a line for each folder, and the boards that are the same.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Finding;
use crate::app::cli::args::CheckArgs;
use crate::app::cli::inputs::Subject;
use crate::app::cli::output::Outcome;
use crate::app::model::content::{Challenge, Content};
use crate::app::text::{counted, joined, printable};

#[derive(Default)]
pub struct Totals<'a> {
    folders: Vec<(&'a Path, Tally)>,
    /// By their canonical code, each with its place in the output.
    boards: BTreeMap<Challenge, Vec<(usize, &'a Path, &'a Challenge)>>,
    seen: BTreeSet<&'a Path>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Solvable,
    Unsolvable,
    Undecided,
    Broken,
    QuestionList,
    PassedOver,
}

#[derive(Default)]
struct Tally(BTreeMap<Class, usize>);

impl<'a> Totals<'a> {
    pub fn count(&mut self, subject: &'a Subject, finding: &Finding<'_>) {
        if let Some(Ok(Content::Single(code, _))) = &subject.content
            && self.seen.insert(&subject.path)
        {
            self.boards.entry(code.canonical()).or_default().push((
                self.seen.len(),
                &subject.path,
                code,
            ));
        }
        let Some(folder) = subject.folder.as_deref() else { return };
        if self.folders.last().is_none_or(|&(last, _)| last != folder) {
            self.folders.push((folder, Tally::default()));
        }
        if let Some((_, Tally(counts))) = self.folders.last_mut() {
            *counts.entry(Class::of(finding)).or_default() += 1;
        }
    }

    pub fn write(&self, named: &[PathBuf], out: &mut impl Write) -> io::Result<()> {
        self.rows(named).try_for_each(|(folder, tally)| write_total(folder, tally, out))?;
        let mut groups: Vec<_> = self.boards.values().filter(|group| group.len() > 1).collect();
        groups.sort_by_key(|group| group[0].0);
        for group in groups {
            let name = |&(_, path, code): &(_, &Path, &Challenge)| {
                let how = match code {
                    _ if code == group[0].2 => "",
                    Challenge::Level(_) => " (turned or mirrored)",
                    Challenge::Puzzle(_) => " (turned, mirrored or renumbered)",
                };
                format!("{}{how}", printable(&path.to_string_lossy()))
            };
            writeln!(out, "The same board: {}", joined(group.iter().map(name), ", "))?;
        }
        Ok(())
    }

    /// Under `--strict`, a folder with no levels is one too.
    pub fn write_problems(&self, check: &CheckArgs, out: &mut impl Write) -> io::Result<()> {
        let rows = self.rows(&check.search.inputs.paths);
        let mut faulty = rows.filter(|(_, tally)| tally.map_or(check.strict, Tally::has_problems));
        faulty.try_for_each(|(folder, tally)| write_total(folder, tally, out))
    }

    /// A folder without levels has no tally. It gets a row only if it is right inside one of the
    /// `named`, as that of a student who handed in none is.
    fn rows(&self, named: &[PathBuf]) -> impl Iterator<Item = (&'a Path, Option<&Tally>)> {
        let with_levels = self.folders.iter().filter(|(_, tally)| !tally.is_bare());
        let mut accounted: BTreeSet<_> =
            with_levels.flat_map(|(folder, _)| folder.ancestors()).collect();
        self.folders.iter().filter_map(move |(folder, tally)| {
            if !tally.is_bare() {
                return Some((*folder, Some(tally)));
            }
            let is_topmost = |it: &&Path| named.iter().any(|named| it.parent() == Some(named));
            let top = folder.ancestors().find(is_topmost)?;
            accounted.insert(top).then_some((top, None))
        })
    }
}

fn write_total(folder: &Path, tally: Option<&Tally>, out: &mut impl Write) -> io::Result<()> {
    let total = tally.map_or("no levels".to_owned(), Tally::to_string);
    writeln!(out, "Total for {}: {total}", printable(&folder.to_string_lossy()))
}

impl Class {
    fn of(finding: &Finding<'_>) -> Self {
        match (finding, finding.outcome()) {
            (_, Some(Outcome::Optimal)) => Self::Solvable,
            (_, Some(Outcome::Unsolvable)) => Self::Unsolvable,
            (_, Some(_)) => Self::Undecided,
            (Finding::Failed(_), _) => Self::Broken,
            (Finding::Questions(_), _) => Self::QuestionList,
            _ => Self::PassedOver,
        }
    }
}

impl Tally {
    fn has_problems(&self) -> bool {
        self.0
            .keys()
            .any(|class| matches!(class, Class::Unsolvable | Class::Undecided | Class::Broken))
    }

    fn is_bare(&self) -> bool {
        self.0.keys().all(|&class| class == Class::PassedOver)
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |(class, count): (&Class, &usize)| match class {
            Class::Solvable => format!("{count} solvable"),
            Class::Unsolvable => format!("{count} unsolvable"),
            Class::Undecided => format!("{count} undecided"),
            Class::Broken => format!("{count} broken"),
            Class::QuestionList => counted(count, "question list"),
            Class::PassedOver => format!("{count} passed over"),
        };
        f.write_str(&joined(self.0.iter().map(part), ", "))
    }
}

//! What ends the text: a line for each folder, and the boards that are the same.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Finding;
use crate::app::cli::inputs::Subject;
use crate::app::cli::output::Outcome;
use crate::app::model::code::Code;
use crate::app::model::content::Content;
use crate::app::text::{counted, joined, printable};

#[derive(Default)]
pub struct Totals<'a> {
    folders: Vec<(&'a Path, Tally)>,
    /// By their canonical code, each with its place in the output.
    boards: BTreeMap<Code, Vec<(usize, &'a Path, &'a Code)>>,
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

    /// A folder without levels gets a line only if it is right inside one of the `named`, as that of a
    /// student who handed in none is.
    pub fn write(&self, named: &[PathBuf], out: &mut impl Write) -> io::Result<()> {
        let with_levels = self.folders.iter().filter(|(_, tally)| !tally.is_bare());
        let mut accounted: BTreeSet<_> =
            with_levels.flat_map(|(folder, _)| folder.ancestors()).collect();
        for (folder, tally) in &self.folders {
            let is_topmost = |it: &&Path| named.iter().any(|named| it.parent() == Some(named));
            if !tally.is_bare() {
                write_total(folder, tally, out)?;
            } else if let Some(top) =
                folder.ancestors().find(is_topmost).filter(|it| accounted.insert(it))
            {
                write_total(top, "no levels", out)?;
            }
        }

        let mut groups: Vec<_> = self.boards.values().filter(|group| group.len() > 1).collect();
        groups.sort_by_key(|group| group[0].0);
        for group in groups {
            let name = |&(_, path, code): &(_, &Path, &Code)| {
                let how = match code {
                    _ if code == group[0].2 => "",
                    Code::Level(_) => " (turned or mirrored)",
                    Code::Puzzle(_) => " (turned, mirrored or renumbered)",
                };
                format!("{}{how}", printable(&path.to_string_lossy()))
            };
            writeln!(out, "The same board: {}", joined(group.iter().map(name), ", "))?;
        }
        Ok(())
    }

    pub fn write_problems(&self, out: &mut impl Write) -> io::Result<()> {
        let problems = [Class::Unsolvable, Class::Undecided, Class::Broken];
        let mut faulty = self
            .folders
            .iter()
            .filter(|(_, it)| problems.iter().any(|class| it.0.contains_key(class)));
        faulty.try_for_each(|(folder, tally)| write_total(folder, tally, out))
    }
}

fn write_total(folder: &Path, total: impl Display, out: &mut impl Write) -> io::Result<()> {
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

//! One program's marks: in a line, in full, and as the JSON that Gradescope reads.

use std::io::{self, Write};

use serde::Serialize;

use super::Student;
use crate::app::cli::args::MarkArgs;
use crate::app::cli::output;
use crate::app::marking::examiner::{Feedback, Marks, Outcome};
use crate::app::marking::judge::Course;
use crate::app::marking::rubric::{RULES, Rule};
use crate::app::text::{FileError, joined};

const NOT_TRIED: &str = "could not be tried, since the games for both grids failed";
/// More would not fit a line.
const MOST_NAMED: usize = 4;
/// Further failures go without their boards, which would mostly show the same bug.
const MOST_IN_FULL: usize = 6;

pub struct Report<'a> {
    pub student: &'a Student,
    pub marks: Result<Marks, FileError>,
    pub course: Course,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonLine {
    Marked {
        file: String,
        score: usize,
        max_score: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        output: Option<String>,
        tests: Vec<JsonTest>,
    },
    Unmarked {
        file: String,
        error: String,
    },
}

#[derive(Serialize)]
struct JsonTest {
    name: &'static str,
    score: usize,
    max_score: usize,
    status: &'static str,
    output: String,
}

impl Report<'_> {
    pub fn show(&self, args: &MarkArgs, out: &mut impl Write) -> io::Result<()> {
        match &self.marks {
            _ if args.json => output::json_line(out, &self.json()),
            Err(_) => Ok(()),
            Ok(marks) if args.each.is_some() => writeln!(out, "{}", self.in_a_line(marks)),
            Ok(_) => write!(out, "{}", self.in_full()),
        }
    }

    pub fn suggested_flags(&self) -> Option<String> {
        let Course { rules, first_position } = self.marks.as_ref().ok()?.likelier_course?;
        let first = (first_position != self.course.first_position)
            .then(|| format!("--first-position {first_position}"));
        let depth = (rules != self.course.rules).then(|| format!("--depth {}", rules.depth()));
        Some(joined(first.into_iter().chain(depth), " "))
    }

    fn suggestion(&self) -> Option<String> {
        let flags = self.suggested_flags()?;
        let Course { rules, first_position } = self.marks.as_ref().ok()?.likelier_course?;
        Some(format!(
            "It seems to count positions from {first_position}, with stacks of {}.\n\
             If the course does too, mark it with {flags}.",
            rules.depth()
        ))
    }

    fn headline(&self, marks: &Marks) -> String {
        format!("{}: {}/{}", self.student.name, marks.score(), RULES.len())
    }

    fn in_a_line(&self, marks: &Marks) -> String {
        let failed: Vec<_> = failures(marks).map(|(rule, _)| rule.name).collect();
        let (named, rest) = failed.split_at(failed.len().min(MOST_NAMED));
        let why = match (self.suggested_flags(), named.join(", ")) {
            _ if marks.build_failure.is_some() => "; does not build".to_owned(),
            _ if failed.is_empty() => String::new(),
            (Some(flags), _) => format!("; seems written for {flags}"),
            _ if let (0, Some((_, feedback))) = (marks.score(), failures(marks).next()) => {
                format!(". {}", feedback[0])
            }
            (None, named) if rest.is_empty() => format!("; fails {named}"),
            (None, named) => format!("; fails {named} and {} more", rest.len()),
        };
        self.headline(marks) + &why
    }

    /// What passed, then each failure with its feedback. The score comes first and last, since the
    /// feedback may fill the terminal.
    pub fn in_full(&self) -> String {
        let marks = match &self.marks {
            Ok(marks) => marks,
            Err(error) => return format!("Not marked: {error}\n"),
        };
        let mut paragraphs = vec![self.headline(marks)];
        paragraphs.extend(marks.build_failure.as_ref().map(|it| it.join("\n")));
        paragraphs.extend((marks.score() > 0).then(|| checklist(marks)));
        for (number, (rule, feedback)) in failures(marks).enumerate() {
            let shown = feedback.iter().take_while(|it| number < MOST_IN_FULL || !it.is_empty());
            let indented = shown.map(|it| format!("  {it}").trim_end().to_owned());
            paragraphs.push(format!(
                "FAILED {}: {}\n{}",
                rule.name,
                rule.statement,
                joined(indented, "\n")
            ));
        }
        if failures(marks).next().is_some() {
            let is_cut_short = marks.outcomes.iter().any(|(_, it)| matches!(it, Outcome::NotTried));
            paragraphs.extend(is_cut_short.then(|| format!("The other rules {NOT_TRIED}.")));
            paragraphs.extend(self.suggestion());
            paragraphs.push(self.in_a_line(marks));
        }
        paragraphs.join("\n\n") + "\n"
    }

    fn json(&self) -> JsonLine {
        let file = self.student.folder.to_string_lossy().into_owned();
        let marks = match &self.marks {
            Ok(marks) => marks,
            Err(error) => return JsonLine::Unmarked { file, error: error.to_string() },
        };
        // Each test stands alone there, so one that was not tried says why in full.
        let obstacle = marks.build_failure.as_ref().map(|it| it.join("\n")).or_else(|| {
            let (_, first) = failures(marks).next()?;
            Some(format!("This rule {NOT_TRIED}.\n{}", first.join("\n")))
        });
        let test = |(rule, outcome): &(&Rule, Outcome)| {
            let feedback = match outcome {
                Outcome::Passed => None,
                Outcome::Failed(feedback) => Some(feedback.join("\n")),
                Outcome::NotTried => obstacle.clone(),
            };
            let status = if feedback.is_none() { "passed" } else { "failed" };
            let (score, suggestion) =
                (feedback.is_none().into(), feedback.as_ref().and(self.suggestion()));
            let parts = [Some(rule.statement.to_owned()), feedback, suggestion];
            let output = joined(parts.into_iter().flatten(), "\n\n");
            JsonTest { name: rule.name, score, max_score: 1, status, output }
        };
        let (score, tests) = (marks.score(), marks.outcomes.iter().map(test).collect());
        JsonLine::Marked { file, score, max_score: RULES.len(), output: self.suggestion(), tests }
    }
}

fn failures(marks: &Marks) -> impl Iterator<Item = (&Rule, &Feedback)> {
    marks.outcomes.iter().filter_map(|(rule, outcome)| match outcome {
        Outcome::Failed(feedback) => Some((*rule, feedback)),
        Outcome::Passed | Outcome::NotTried => None,
    })
}

/// Every rule, in three columns that are read downwards.
fn checklist(marks: &Marks) -> String {
    let rows = marks.outcomes.len().div_ceil(3);
    let entry = |(rule, outcome): &(&Rule, Outcome)| {
        let verdict = if matches!(outcome, Outcome::Passed) { "ok" } else { "FAIL" };
        format!("  {verdict:>4} {:19}", rule.name)
    };
    let row = |row| marks.outcomes.iter().skip(row).step_by(rows).map(entry).collect::<String>();
    joined((0..rows).map(|it| row(it).trim_end().to_owned()), "\n")
}

//! Question lists with their names, and those that are compiled in.

use std::path::Path;

use jiff::civil::Date;

use super::daily;
use crate::app::text::{FileError, Name};
use crate::push_pop::Questions;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionList {
    pub name: Name,
    pub source: ListSource,
    pub questions: Questions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListSource {
    /// Bundled, or from a file.
    Chosen,
    Random,
    Daily(Date),
}

impl QuestionList {
    pub const fn chosen(name: Name, questions: Questions) -> Self {
        Self { name, source: ListSource::Chosen, questions }
    }

    pub fn random(seed: u64) -> Self {
        let name = Name::new("Random list");
        Self { name, source: ListSource::Random, questions: Questions::random(seed) }
    }

    pub fn daily(date: Date) -> Self {
        let name = Name::new(date.to_string());
        Self { name, source: ListSource::Daily(date), questions: daily::questions(date) }
    }

    /// The digits that the records know it by. Other lists share one table of scores.
    pub fn identity(&self) -> Option<&Questions> {
        (self.source == ListSource::Chosen).then_some(&self.questions)
    }

    /// Whether its digits are meant to come as a surprise, so that a second try has an advantage.
    pub fn is_secret(&self) -> bool {
        self.source != ListSource::Chosen
    }

    pub const fn day(&self) -> Option<Date> {
        if let ListSource::Daily(date) = self.source { Some(date) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundled {
    pub file: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    text: &'static str,
}

macro_rules! bundled {
    ($file:literal, $title:literal, $blurb:literal) => {
        Bundled {
            file: $file,
            title: $title,
            blurb: $blurb,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/questions/", $file)),
        }
    };
}

pub const FIRST: Bundled =
    bundled!("q1.txt", "Up and down", "The original: 0 to 9 and back, so runs come by themselves.");

pub static ALL: [Bundled; 5] = [
    FIRST,
    bundled!("q2.txt", "Odd couples", "Two far-apart digits at a time, so runs take planning."),
    bundled!(
        "q3.txt",
        "Middle four",
        "Only 3, 4, 5 and 6. Lines pop at every turn, whether you want them to or not."
    ),
    bundled!("q4.txt", "Evens and odds", "Ten evens, then ten odds. Every run needs both halves."),
    bundled!("q5.txt", "Slice of pi", "100 digits of pi: no pattern to lean on."),
];

impl Bundled {
    pub fn open(&self) -> Result<QuestionList, FileError> {
        Ok(QuestionList::chosen(
            Name::new(self.file),
            parse_questions(self.file.as_ref(), self.text)?,
        ))
    }
}

pub(super) fn parse_questions(path: &Path, text: &str) -> Result<Questions, FileError> {
    text.parse::<Questions>().map_err(|error| FileError::at(path, error.line(), error))
}

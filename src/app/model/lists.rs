//! Question lists with their names, and those that are compiled in.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use jiff::civil::Date;

use super::daily::{self, Daily};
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
    /// A game from a save of version 1 has no seed.
    Random(Option<ListSeed>),
    /// A random list that was asked for by its seed.
    Shared(ListSeed),
    Daily(Daily),
}

/// The number that a random list is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListSeed(pub u64);

impl ListSeed {
    /// Short enough to type, and longer than the eight digits of a date's.
    const FRESH: Range<u64> = 100_000_000..1_000_000_000;

    pub const fn fresh(entropy: u64) -> Self {
        Self(Self::FRESH.start + entropy % (Self::FRESH.end - Self::FRESH.start))
    }

    pub fn questions(self) -> Questions {
        Questions::random(self.0)
    }
}

impl fmt::Display for ListSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl QuestionList {
    pub const fn chosen(name: Name, questions: Questions) -> Self {
        Self { name, source: ListSource::Chosen, questions }
    }

    pub fn random(entropy: u64) -> Self {
        let (name, seed) = (Name::new("Random list"), ListSeed::fresh(entropy));
        Self { name, source: ListSource::Random(Some(seed)), questions: seed.questions() }
    }

    pub fn shared(seed: ListSeed) -> Self {
        let name = Name::new(format!("List {seed}"));
        Self { name, source: ListSource::Shared(seed), questions: seed.questions() }
    }

    pub fn daily(daily: Daily) -> Self {
        let questions = ListSeed(daily::number(daily.date)).questions();
        Self { name: Name::new(daily.to_string()), source: ListSource::Daily(daily), questions }
    }

    pub fn seed(&self) -> Option<ListSeed> {
        match self.source {
            ListSource::Chosen => None,
            ListSource::Random(seed) => seed,
            ListSource::Shared(seed) => Some(seed),
            ListSource::Daily(daily) => Some(ListSeed(daily::number(daily.date))),
        }
    }

    /// Whether a game on either would be resumed in place of a new one on the other.
    pub fn shares_slot_with(&self, other: &Self) -> bool {
        match (self.source, other.source) {
            (ListSource::Chosen, ListSource::Chosen) => self.questions == other.questions,
            (ListSource::Daily(one), ListSource::Daily(other)) => one.date == other.date,
            (ListSource::Random(_), ListSource::Random(_)) => true,
            (one, other) => one == other,
        }
    }

    /// The digits that the records know it by. Other lists share one table of scores.
    pub fn identity(&self) -> Option<&Questions> {
        (self.source == ListSource::Chosen).then_some(&self.questions)
    }

    /// Whether its digits are meant to come as a surprise, so that a second try has an advantage.
    pub fn is_secret(&self) -> bool {
        self.source != ListSource::Chosen
    }

    pub const fn as_daily(&self) -> Option<Daily> {
        if let ListSource::Daily(daily) = self.source { Some(daily) } else { None }
    }

    pub fn day(&self) -> Option<Date> {
        Some(self.as_daily()?.date)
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
    /// As the menu and the command line know it.
    pub fn short_name(&self) -> &'static str {
        self.file.trim_end_matches(".txt")
    }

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

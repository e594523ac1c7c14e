//! The question list of a game, where it came from, and the ways to play it.

use std::fmt;
use std::ops::Range;

use jiff::civil::Date;

use super::daily::{self, Daily};
use crate::app::model::content::Bundled;
use crate::app::text::{FileError, Name};
use crate::push_pop::{Game, Pushes, Questions, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic(Rules),
    Sprint,
    /// A sprint on the list of a date.
    Daily,
}

/// How much of each stack the player sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// As the original assignment has it.
    Tops,
    Open,
}

impl Mode {
    pub fn start(self, questions: Questions) -> Game {
        let game = Game::new(self.rules(), questions);
        if self.is_sprint() { game.with_limit(Pushes::SPRINT) } else { game }
    }

    pub const fn rules(self) -> Rules {
        if let Self::Classic(rules) = self { rules } else { Rules::STANDARD }
    }

    /// Whether it is played against the coach's score, for a medal.
    pub const fn is_sprint(self) -> bool {
        match self {
            Self::Classic(_) => false,
            Self::Sprint | Self::Daily => true,
        }
    }

    pub const fn visibility(self) -> Visibility {
        match self {
            Self::Classic(_) => Visibility::Tops,
            Self::Sprint | Self::Daily => Visibility::Open,
        }
    }

    /// Empty under the standard rules.
    pub fn unusual_rules(self) -> String {
        match self {
            Self::Classic(rules) if rules != Rules::STANDARD => {
                format!(
                    "{0}x{0}, depth {1}, preview {2}",
                    rules.size(),
                    rules.depth(),
                    rules.preview()
                )
            }
            _ => String::new(),
        }
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::Classic(_) => "Classic",
            Self::Sprint => "Sprint",
            Self::Daily => "Daily sprint",
        }
    }
}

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

    pub fn bundled(list: &Bundled) -> Result<Self, FileError> {
        Ok(Self::chosen(Name::new(list.file), list.questions()?))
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

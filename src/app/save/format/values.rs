//! How single values are spelled in the save.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::app::model::challenge::{Challenge, Grade, Measure, PuzzleGrade, TileSet};
use crate::app::model::code::Code;
use crate::app::model::daily::{Part, Timing};
use crate::app::model::drawing::AnyDrawing;
use crate::app::model::lists::ListSeed;
use crate::app::model::mode::Mode;
use crate::app::model::progress::Answer;
use crate::app::model::session::{Assistance, GameId};
use crate::history::{Play, Step};
use crate::pipes::generator::Difficulty;
use crate::pipes::{Board, Slide};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Digit, Position, Questions, Rules};

/// A value that is stored as a string.
pub trait Spelled: Sized {
    fn spell(&self, text: &mut String);
    fn read(text: &str) -> Option<Self>;

    fn spelling(&self) -> String {
        let mut text = String::new();
        self.spell(&mut text);
        text
    }
}

pub struct Text<T>(pub T);

impl<T: Spelled> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.spelling())
    }
}

impl<'de, T: Spelled> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = T::read(&String::deserialize(deserializer)?);
        value.map(Self).ok_or_else(|| D::Error::custom("misspelled value"))
    }
}

/// A challenge that can be spelled, with its grades and its moves.
pub trait Storable: Challenge<Grade: Spelled, Game: Play<Move: Spelled>> + Spelled {}

impl Storable for Board {}
impl Storable for Puzzle {}

/// Moves or points.
pub struct Number<M>(pub M);

impl<M: Measure> Serialize for Number<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0.number())
    }
}

impl<'de, M: Measure> Deserialize<'de> for Number<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = M::from_number(u64::deserialize(deserializer)?);
        value.map(Self).ok_or_else(|| D::Error::custom("too large a number"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredPath {
    Text(String),
    /// For a name that is not UTF-8, which TOML's strings must be.
    Bytes(Vec<u8>),
}

impl From<&Path> for StoredPath {
    fn from(path: &Path) -> Self {
        let bytes = || Self::Bytes(path.as_os_str().as_encoded_bytes().to_vec());
        path.to_str().map_or_else(bytes, |text| Self::Text(text.to_owned()))
    }
}

impl StoredPath {
    pub fn restore(self) -> PathBuf {
        match self {
            Self::Text(text) => text.into(),
            #[cfg(unix)]
            Self::Bytes(bytes) => {
                <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
            }
            #[cfg(not(unix))]
            Self::Bytes(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
        }
    }
}

pub fn is_assisted(assistance: Assistance) -> bool {
    assistance == Assistance::Assisted
}

pub const fn assistance(is_assisted: bool) -> Assistance {
    if is_assisted { Assistance::Assisted } else { Assistance::Unassisted }
}

pub fn is_late(timing: Timing) -> bool {
    timing == Timing::Late
}

pub const fn timing(is_late: bool) -> Timing {
    if is_late { Timing::Late } else { Timing::OnTime }
}

/// The keys `mode` and `rules`.
pub fn spell_mode(mode: Mode) -> (String, Option<Text<Rules>>) {
    let (word, rules) = match mode {
        Mode::Classic(rules) => ("classic", Some(Text(rules))),
        Mode::Sprint => ("sprint", None),
        Mode::Daily => ("daily", None),
    };
    (word.to_owned(), rules)
}

pub fn read_mode(word: &str, rules: Option<Text<Rules>>) -> Option<Mode> {
    let mut modes =
        rules.map(|rules| Mode::Classic(rules.0)).into_iter().chain([Mode::Sprint, Mode::Daily]);
    modes.find(|&mode| spell_mode(mode).0 == word)
}

pub fn append(text: &mut String, value: impl std::fmt::Display) {
    // Writing to a string cannot fail.
    let _ = write!(text, "{value}");
}

/// These are stored as the library displays them, which it promises to keep to.
macro_rules! spelled_as_displayed {
    ($($value:ty),*) => {
        $(impl Spelled for $value {
            fn spell(&self, text: &mut String) {
                append(text, self);
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        })*
    };
}

spelled_as_displayed!(AnyDrawing, Board, Code, Puzzle, Position, Slide);

impl Spelled for Questions {
    fn spell(&self, text: &mut String) {
        text.extend(self.digits().iter().map(|digit| char::from(b'0' + digit.get())));
    }

    fn read(text: &str) -> Option<Self> {
        Self::new(text.chars().map(Digit::from_char).collect::<Option<Vec<_>>>()?)
    }
}

/// A code, or the digits of a list.
impl Spelled for Answer {
    fn spell(&self, text: &mut String) {
        match self {
            Self::To(code) => code.spell(text),
            Self::Sprint(list) => list.spell(text),
        }
    }

    fn read(text: &str) -> Option<Self> {
        Questions::read(text).map(Self::Sprint).or_else(|| Code::read(text).map(Self::To))
    }
}

impl Spelled for GameId {
    fn spell(&self, text: &mut String) {
        append(text, format_args!("{:016x}", self.0));
    }

    fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

/// As text, since TOML's numbers end at 2⁶³.
impl Spelled for ListSeed {
    fn spell(&self, text: &mut String) {
        append(text, self);
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

impl Spelled for Part {
    fn spell(&self, text: &mut String) {
        text.push_str(match self {
            Self::Sprint => "sprint",
            Self::Level => "level",
            Self::Puzzle => "puzzle",
        });
    }

    fn read(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|part| part.spelling() == text)
    }
}

/// `4x4 hard`, or `4x4 hard twisted`. The words are the format's own, so that those on screen are free to change.
impl Spelled for Grade {
    fn spell(&self, text: &mut String) {
        let difficulty = match self.difficulty {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::Expert => "expert",
        };
        let tiles = if self.tiles == TileSet::Twisted { " twisted" } else { "" };
        append(text, format_args!("{0}x{0} {difficulty}{tiles}", self.size.get()));
    }

    fn read(text: &str) -> Option<Self> {
        Board::grades().find(|grade| grade.spelling() == text)
    }
}

impl Spelled for PuzzleGrade {
    fn spell(&self, text: &mut String) {
        text.push_str(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        });
    }

    fn read(text: &str) -> Option<Self> {
        Self::all().find(|grade| grade.spelling() == text)
    }
}

/// `size 3, depth 5, preview 3`
impl Spelled for Rules {
    fn spell(&self, text: &mut String) {
        let (size, depth, preview) = (self.size(), self.depth(), self.preview());
        append(text, format_args!("size {size}, depth {depth}, preview {preview}"));
    }

    fn read(text: &str) -> Option<Self> {
        let (size, rest) = text.strip_prefix("size ")?.split_once(", depth ")?;
        let (depth, preview) = rest.split_once(", preview ")?;
        let rules = Self::STANDARD.with_size(size.parse().ok()?).ok()?;
        rules.with_depth(depth.parse().ok()?).ok()?.with_preview(preview.parse().ok()?).ok()
    }
}

const RESTART: &str = "restart";

impl<M: Spelled> Spelled for Vec<Step<M>> {
    fn spell(&self, text: &mut String) {
        for (index, step) in self.iter().enumerate() {
            if index > 0 {
                text.push(' ');
            }
            match step {
                Step::Move(choice) => choice.spell(text),
                Step::Restart => text.push_str(RESTART),
            }
        }
    }

    fn read(text: &str) -> Option<Self> {
        let step = |word| {
            if word == RESTART { Some(Step::Restart) } else { M::read(word).map(Step::Move) }
        };
        text.split_ascii_whitespace().map(step).collect()
    }
}

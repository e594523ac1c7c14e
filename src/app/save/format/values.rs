//! How single values are written in the save.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::app::model::content::{AnyDrawing, Challenge, Grade, LevelGrade, TileSet};
use crate::app::model::play::{Answer, Assistance, GameId, ListSeed, Mode, Part, Timing};
use crate::history::Step;
use crate::pipes::Slide;
use crate::pipes::generator::Difficulty;
use crate::push_pop::puzzle::generator::Grade as PuzzleGrade;
use crate::push_pop::{Digit, Position, Questions, Rules, Score};
use crate::rating::Motif;

/// A value that is stored as a string.
pub trait Encode: Sized {
    fn encode(&self, text: &mut String);
    fn decode(text: &str) -> Option<Self>;

    fn encoded(&self) -> String {
        let mut text = String::new();
        self.encode(&mut text);
        text
    }
}

pub struct Text<T>(pub T);

impl<T: Encode> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.encoded())
    }
}

impl<'de, T: Encode> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = T::decode(&String::deserialize(deserializer)?);
        value.map(Self).ok_or_else(|| D::Error::custom("invalid value"))
    }
}

#[derive(Clone, Serialize, Deserialize)]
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
pub fn encode_mode(mode: Mode) -> (String, Option<Text<Rules>>) {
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
    modes.find(|&mode| encode_mode(mode).0 == word)
}

pub fn append(text: &mut String, value: impl std::fmt::Display) {
    // Writing to a string cannot fail.
    let _ = write!(text, "{value}");
}

/// These are stored as the library displays them, which it promises to keep to. Numbers are among
/// them, since TOML's end at 2⁶³.
macro_rules! encoded_as_displayed {
    ($($value:ty),*) => {
        $(impl Encode for $value {
            fn encode(&self, text: &mut String) {
                append(text, self);
            }

            fn decode(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        })*
    };
}

encoded_as_displayed!(AnyDrawing, Challenge, Motif, Position, Score, Slide, u64);

impl Encode for Questions {
    fn encode(&self, text: &mut String) {
        text.extend(self.digits().iter().map(|digit| char::from(b'0' + digit.get())));
    }

    fn decode(text: &str) -> Option<Self> {
        Self::new(text.chars().map(Digit::from_char).collect::<Option<Vec<_>>>()?)
    }
}

/// A code, or the digits of a list.
impl Encode for Answer {
    fn encode(&self, text: &mut String) {
        match self {
            Self::To(code) => code.encode(text),
            Self::Sprint(list) => list.encode(text),
        }
    }

    fn decode(text: &str) -> Option<Self> {
        Questions::decode(text).map(Self::Sprint).or_else(|| Challenge::decode(text).map(Self::To))
    }
}

impl Encode for GameId {
    fn encode(&self, text: &mut String) {
        append(text, format_args!("{:016x}", self.0));
    }

    fn decode(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

/// As text, since TOML's numbers end at 2⁶³.
impl Encode for ListSeed {
    fn encode(&self, text: &mut String) {
        append(text, self);
    }

    fn decode(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

impl Encode for Part {
    fn encode(&self, text: &mut String) {
        text.push_str(match self {
            Self::Sprint => "sprint",
            Self::Level => "level",
            Self::Puzzle => "puzzle",
        });
    }

    fn decode(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|part| part.encoded() == text)
    }
}

/// `4x4 hard` or `4x4 hard twisted`, and for a puzzle `hard`. The words are the format's own, so that
/// those on screen are free to change.
impl Encode for Grade {
    fn encode(&self, text: &mut String) {
        match *self {
            Self::Level(LevelGrade { size, difficulty, tiles }) => {
                let difficulty = match difficulty {
                    Difficulty::Easy => "easy",
                    Difficulty::Medium => "medium",
                    Difficulty::Hard => "hard",
                    Difficulty::Expert => "expert",
                };
                let tiles = if tiles == TileSet::Twisted { " twisted" } else { "" };
                append(text, format_args!("{0}x{0} {difficulty}{tiles}", size.get()));
            }
            Self::Puzzle(PuzzleGrade::Easy) => text.push_str("easy"),
            Self::Puzzle(PuzzleGrade::Medium) => text.push_str("medium"),
            Self::Puzzle(PuzzleGrade::Hard) => text.push_str("hard"),
        }
    }

    fn decode(text: &str) -> Option<Self> {
        Self::all().find(|grade| grade.encoded() == text)
    }
}

/// `size 3, depth 5, preview 3`
impl Encode for Rules {
    fn encode(&self, text: &mut String) {
        let (size, depth, preview) = (self.size(), self.depth(), self.preview());
        append(text, format_args!("size {size}, depth {depth}, preview {preview}"));
    }

    fn decode(text: &str) -> Option<Self> {
        let (size, rest) = text.strip_prefix("size ")?.split_once(", depth ")?;
        let (depth, preview) = rest.split_once(", preview ")?;
        let rules = Self::STANDARD.with_size(size.parse().ok()?).ok()?;
        rules.with_depth(depth.parse().ok()?).ok()?.with_preview(preview.parse().ok()?).ok()
    }
}

const RESTART: &str = "restart";

impl<M: Encode> Encode for Vec<Step<M>> {
    fn encode(&self, text: &mut String) {
        for (index, step) in self.iter().enumerate() {
            if index > 0 {
                text.push(' ');
            }
            match step {
                Step::Move(choice) => choice.encode(text),
                Step::Restart => text.push_str(RESTART),
            }
        }
    }

    fn decode(text: &str) -> Option<Self> {
        let step = |word| {
            if word == RESTART { Some(Step::Restart) } else { M::decode(word).map(Step::Move) }
        };
        text.split_ascii_whitespace().map(step).collect()
    }
}

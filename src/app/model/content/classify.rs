//! What the text of someone's file is: a level, a puzzle, a pack, a question list or a config.

use std::path::Path;

use super::challenge::Challenge;
use super::lists::parse_questions;
use super::pack::Pack;
use super::{level_file, pack_file};
use crate::app::settings::Config;
use crate::app::text::{FileError, Name};
use crate::pipes::level;
use crate::push_pop::Questions;

/// What a file holds, told apart by content.
#[derive(Debug)]
pub enum Content {
    /// A level or a puzzle, and its title.
    Single(Challenge, Option<Name>),
    Pack(Pack),
    Questions(Questions),
    Config(Box<Config>),
}

impl Content {
    pub fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        let pack = || pack_file::parse(path, text).map(Self::Pack);
        let single = |code| Self::Single(code, level_file::title(path, text));
        let config = || Ok(Self::Config(Config::defaults()?.overridden(path, text)?.into()));
        let has_key = |keys: &[&str]| first_words(text).any(|word| keys.contains(&word));
        if pack_file::has_headings(text) {
            return pack();
        }
        if level::is_level(text) {
            return level_file::parse(path, text).map(single);
        }
        match parse_questions(path, text) {
            Ok(questions) => Ok(Self::Questions(questions)),
            Err(_) if has_key(&["version"]) && has_key(&["[end]"]) => {
                Err(FileError::new(path, "is popnroll's save; --data-dir takes its folder"))
            }
            Err(_) if has_key(&["theme", "[keys]", "[push_pop]"]) => config(),
            Err(_) if has_pack_name(path) && has_key(&pack_file::KEYS) => pack(),
            Err(_) if has_pack_name(path) => config(),
            Err(_) if level_file::has_code(text) => level_file::parse(path, text).map(single),
            Err(error) => Err(error),
        }
    }

    pub fn into_challenge(self, path: &Path) -> Result<Challenge, FileError> {
        if let Self::Single(code, _) = self { Ok(code) } else { Err(self.mistaken(path, "level")) }
    }

    pub fn into_questions(self, path: &Path) -> Result<Questions, FileError> {
        match self {
            Self::Questions(questions) => Ok(questions),
            _ => Err(self.mistaken(path, "question list")),
        }
    }

    pub fn mistaken(&self, path: &Path, expected: &str) -> FileError {
        let found = match self {
            Self::Single(code, _) => code.noun(),
            Self::Pack(_) => "pack",
            Self::Questions(_) => "question list",
            Self::Config(_) => "config, which --config takes",
        };
        FileError::new(path, format!("is a {found}; expected a {expected}"))
    }
}

pub fn has_pack_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// In TOML, the keys and the headings.
fn first_words(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']);
    lines.filter_map(|line| line.trim_start().split([' ', '\t', '=']).next())
}

/// What a file in a folder is. Unlike one that was named, it need not be meant for the game.
pub enum Found {
    /// A file that cannot be read counts as a broken level, so that it is not lost from sight.
    Single(Result<Challenge, FileError>, Option<Name>),
    Questions(Result<Questions, FileError>),
    /// A README, a save, a picture, a folder.
    Other,
}

impl Found {
    pub fn in_text(path: &Path, text: &str) -> Self {
        if level::is_level(text) || level_file::is_just_a_code(text) {
            Self::Single(level_file::parse(path, text), level_file::title(path, text))
        } else if Questions::resembles(text) {
            Self::Questions(parse_questions(path, text))
        } else {
            Self::Other
        }
    }
}

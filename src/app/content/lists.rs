//! The question lists that are compiled in.

use super::parse_questions;
use crate::app::files::FileError;
use crate::app::session::List;
use crate::app::text::Name;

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
    bundled!(
        "q2.txt",
        "Twins",
        "Digits come in pairs and threes. Same-digit lines are easy; runs take planning."
    ),
    bundled!(
        "q3.txt",
        "Narrow",
        "Only 3, 4, 5 and 6. Lines pop at every turn, whether you want them to or not."
    ),
    bundled!(
        "q4.txt",
        "Odds and evens",
        "Evens, then odds. Every run must wait for its middle digit."
    ),
    bundled!("q5.txt", "Pi", "A hundred digits of pi, with no pattern to lean on."),
];

impl Bundled {
    pub fn open(&self) -> Result<List, FileError> {
        Ok(List::chosen(Name::new(self.file), parse_questions(self.file.as_ref(), self.text)?))
    }
}

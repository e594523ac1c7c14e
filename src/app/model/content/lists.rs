//! The question lists that are compiled in.

use std::path::Path;

use crate::app::text::FileError;
use crate::push_pop::Questions;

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

    pub fn questions(&self) -> Result<Questions, FileError> {
        parse_questions(self.file.as_ref(), self.text)
    }
}

pub(super) fn parse_questions(path: &Path, text: &str) -> Result<Questions, FileError> {
    text.parse::<Questions>().map_err(|error| FileError::at(path, error.line(), error))
}

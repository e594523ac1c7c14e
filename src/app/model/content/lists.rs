//! The question lists that are compiled in.

use super::parse_questions;
use crate::app::files::FileError;
use crate::app::model::session::List;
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
    pub fn open(&self) -> Result<List, FileError> {
        Ok(List::chosen(Name::new(self.file), parse_questions(self.file.as_ref(), self.text)?))
    }
}

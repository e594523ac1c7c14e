//! Judges claimed solutions, recorded sessions and running programs by the rules library.

mod console;
pub mod examiner;
pub mod judge;
pub mod moves;
mod printout;
pub mod replay;
pub mod rubric;
pub mod sandbox;
pub mod transcript;

use self::judge::Mistake;
pub use self::replay::Replayed;
use super::text::FileError;

/// Why a claim gets no mark but a failure.
pub enum Fault {
    /// It was understood, and breaks the rules.
    Wrong(String),
    /// The same for a session.
    Mistake(Mistake),
    BadInput(String),
}

impl From<FileError> for Fault {
    fn from(error: FileError) -> Self {
        Self::BadInput(error.to_string())
    }
}

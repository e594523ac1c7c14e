//! Judges claimed solutions and console sessions under the standard rules.

pub mod moves;
pub mod replay;
pub mod transcript;

pub use self::replay::Replayed;
use super::text::FileError;

/// Why a claim gets no mark but a failure.
pub enum Fault {
    /// It was understood, and breaks the rules.
    Wrong(String),
    BadInput(String),
}

impl From<FileError> for Fault {
    fn from(error: FileError) -> Self {
        Self::BadInput(error.to_string())
    }
}

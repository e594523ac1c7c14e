//! What the editor keeps of a drawing until it is saved as a level.

use std::path::PathBuf;

use super::revision::Work;
use crate::pipes::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub file: Option<PathBuf>,
    /// The drawing as it was opened or last saved.
    pub base: Grid,
    pub drawing: Grid,
}

impl Draft {
    pub const fn unchanged(file: Option<PathBuf>, base: Grid) -> Self {
        Self { file, base, drawing: base }
    }

    pub fn is_unsaved(&self) -> bool {
        self.drawing != self.base
    }
}

impl Work for Draft {
    fn shares_slot_with(&self, other: &Self) -> bool {
        self.file == other.file && (self.file.is_some() || self.base == other.base)
    }

    fn includes(&self, other: &Self) -> bool {
        self.shares_slot_with(other) && self.drawing == other.drawing
    }
}

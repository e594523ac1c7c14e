//! What the editor keeps of a drawing until it is saved.

use std::path::{Path, PathBuf};

use super::revision::Work;
use crate::app::model::drawing::AnyDrawing;
use crate::app::model::level_index::LevelIndex;
use crate::app::text::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub place: Option<Place>,
    /// The drawing as it was opened or last saved.
    pub base: AnyDrawing,
    pub drawing: AnyDrawing,
}

/// Where a drawing is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    File(PathBuf),
    InPackFile(PathBuf, LevelIndex),
    /// After the last level of a folder or a pack file.
    EndOfPack(PathBuf),
}

impl Place {
    pub fn path(&self) -> &Path {
        let (Self::File(path) | Self::InPackFile(path, _) | Self::EndOfPack(path)) = self;
        path
    }
}

impl Draft {
    pub fn unchanged(place: Option<Place>, base: AnyDrawing) -> Self {
        Self { place, drawing: base.clone(), base }
    }

    pub fn is_unsaved(&self) -> bool {
        self.drawing != self.base
    }

    pub fn name(&self) -> Name {
        let noun = self.drawing.noun();
        match &self.place {
            None => Name::new(format!("New {noun}")),
            Some(Place::File(path)) => Name::of(path),
            Some(Place::InPackFile(path, index)) => {
                Name::new(format!("{}#{index}", Name::of(path)))
            }
            Some(Place::EndOfPack(path)) => Name::new(format!("New {noun} in {}", Name::of(path))),
        }
    }
}

impl Work for Draft {
    fn shares_slot_with(&self, other: &Self) -> bool {
        // Another level may have taken the place since.
        self.place == other.place && self.base == other.base
    }

    fn includes(&self, other: &Self) -> bool {
        self.shares_slot_with(other) && self.drawing == other.drawing
    }
}

//! What is remembered of authors' work: unsaved drawings, and the packs that have been opened.

use std::path::{Path, PathBuf};

use super::revision::Work;
use crate::app::model::content::{AnyDrawing, Challenge, LevelIndex, Pack, PackForm};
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
    pub fn in_pack(pack: &Pack, index: LevelIndex) -> Self {
        match pack.form {
            PackForm::File => Self::InPackFile(pack.path.clone(), index),
            PackForm::Folder => Self::File(pack.levels[index.0].path.clone()),
        }
    }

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

/// A pack as it was last seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownPack {
    pub path: PathBuf,
    pub name: Name,
    pub role: Role,
    pub levels: usize,
    pub first: Option<Challenge>,
}

/// What the player is to a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Player,
    /// Nothing in it is locked.
    Author,
}

impl KnownPack {
    pub fn opened(pack: &Pack, role: Role) -> Self {
        let (path, name, first) = (pack.path.clone(), pack.name.clone(), pack.first().cloned());
        Self { path, name, role, levels: pack.levels.len(), first }
    }

    /// Puts it first. An author stays one.
    pub(super) fn enter(&self, packs: &mut Vec<Self>) {
        let old = packs.extract_if(.., |pack| pack.path == self.path);
        let role = old.map(|pack| pack.role).fold(self.role, Role::max);
        packs.insert(0, Self { role, ..self.clone() });
    }
}

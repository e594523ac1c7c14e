//! Drafts, known packs and their open levels, as they are stored.

use std::collections::BTreeSet;
use std::ops::Not;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::values::{StoredPath, Text};
use crate::app::model::content::{AnyDrawing, Challenge, LevelIndex};
use crate::app::model::progress::{Draft, KnownPack, Place, Role};
use crate::app::text::Name;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredDraft {
    file: Option<StoredPath>,
    pack: Option<StoredPath>,
    /// From 1; absent for one that is new to its pack.
    level: Option<u32>,
    base: Text<AnyDrawing>,
    drawing: Text<AnyDrawing>,
}

impl From<&Draft> for StoredDraft {
    fn from(draft: &Draft) -> Self {
        let path = draft.place.as_ref().map(|place| place.path().into());
        let (file, pack, level) = match draft.place {
            Some(Place::InPackFile(_, index)) => (None, path, u32::try_from(index.0 + 1).ok()),
            Some(Place::EndOfPack(_)) => (None, path, None),
            Some(Place::File(_)) | None => (path, None, None),
        };
        Self {
            file,
            pack,
            level,
            base: Text(draft.base.clone()),
            drawing: Text(draft.drawing.clone()),
        }
    }
}

impl StoredDraft {
    pub fn restore(self) -> Option<Draft> {
        let place = match (self.file, self.pack.map(StoredPath::restore), self.level) {
            (file, None, None) => file.map(|file| Place::File(file.restore())),
            (None, Some(pack), None) => Some(Place::EndOfPack(pack)),
            (None, Some(pack), Some(number)) => {
                Some(Place::InPackFile(pack, LevelIndex(number.checked_sub(1)? as usize)))
            }
            _ => return None,
        };
        Some(Draft { place, base: self.base.0, drawing: self.drawing.0 })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredPack {
    path: StoredPath,
    name: Name,
    #[serde(default, skip_serializing_if = "Not::not")]
    own: bool,
    levels: usize,
    first: Option<Text<Challenge>>,
}

impl From<&KnownPack> for StoredPack {
    fn from(pack: &KnownPack) -> Self {
        let KnownPack { path, name, role, levels, first } = pack.clone();
        Self {
            path: path.as_path().into(),
            name,
            own: role == Role::Author,
            levels,
            first: first.map(Text),
        }
    }
}

impl StoredPack {
    pub fn restore(self) -> KnownPack {
        let Self { path, name, own, levels, first } = self;
        let role = if own { Role::Author } else { Role::Player };
        KnownPack { path: path.restore(), name, role, levels, first: first.map(|code| code.0) }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredUnlocked {
    pack: StoredPath,
    levels: Vec<Text<Challenge>>,
}

impl From<(&PathBuf, &BTreeSet<Challenge>)> for StoredUnlocked {
    fn from((pack, levels): (&PathBuf, &BTreeSet<Challenge>)) -> Self {
        Self { pack: pack.as_path().into(), levels: levels.iter().cloned().map(Text).collect() }
    }
}

impl StoredUnlocked {
    pub fn restore(self) -> (PathBuf, BTreeSet<Challenge>) {
        (self.pack.restore(), self.levels.into_iter().map(|code| code.0).collect())
    }
}

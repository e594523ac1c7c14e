//! The packs that have been opened, for the menu to list.

use std::path::PathBuf;

use crate::app::model::code::Code;
use crate::app::text::Name;

/// A pack as it was last seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownPack {
    pub path: PathBuf,
    pub name: Name,
    pub role: Role,
    pub levels: usize,
    pub first: Option<Code>,
}

/// What the player is to a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Player,
    /// Nothing in it is locked.
    Author,
}

impl KnownPack {
    /// Puts it first. An author stays one.
    pub(super) fn enter(&self, packs: &mut Vec<Self>) {
        let old = packs.extract_if(.., |pack| pack.path == self.path);
        let role = old.map(|pack| pack.role).fold(self.role, Role::max);
        packs.insert(0, Self { role, ..self.clone() });
    }
}

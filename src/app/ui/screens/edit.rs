//! The editors of a level, a puzzle and a pack.

pub mod editor;
mod pack_editor;
mod tools;

pub use self::pack_editor::PackEditor;

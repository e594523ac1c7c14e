//! What the editors work on, and the edits that they make.

mod document;
mod pack_edit;
pub mod pack_text;
pub mod typed_path;

pub use self::document::{Document, Overwrite, Saving};
pub use self::pack_edit::{
    Effect, Export, FileChange, FileCopy, PackChange, PackEdit, Saved, WriteError,
};

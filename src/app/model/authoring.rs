//! What the editors work on, and the edits that they make.

mod document;
mod pack_change;
mod pack_edit;
pub mod pack_text;
pub mod typed_path;

pub use self::document::{Document, Overwrite, Saving};
pub use self::pack_change::{Effect, FileChange, FileCopy, PackChange, Saved, WriteError};
pub use self::pack_edit::{Export, PackEdit};

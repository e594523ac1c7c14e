//! Writes what authors make: levels, puzzles and packs.

mod export;
mod folder;
mod level;

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

pub use self::export::export;
pub use self::level::save;
use super::content::read_outline;
use crate::app::files::{self, IfExists};
use crate::app::model::level_names::as_file_name;
use crate::app::model::outline::{Outline, PackEdit, PackForm};
use crate::app::model::pack_text::PackText;
use crate::app::model::typed_path::is_folder_name;
use crate::app::text::FileError;
use crate::app::ui::screen::WriteError;

/// A pack file in `folder` that is called after its `name`.
pub fn create_pack_in(folder: &Path, name: &str) -> Result<Outline, FileError> {
    fs::create_dir_all(folder).map_err(|error| FileError::io(folder, &error))?;
    let stem = Some(as_file_name(name)).filter(|stem| !stem.is_empty()).unwrap_or("Pack".into());
    let stems = [stem.clone()].into_iter().chain((2..=u32::MAX).map(|it| format!("{stem} {it}")));
    let mut paths = stems.map(|stem| folder.join(stem + ".toml"));
    create_pack_file(&paths.find(|path| is_free(path)).unwrap_or_default(), name)
}

/// An empty folder, if `path` ends as a folder's does, or else a pack file that is named after it.
pub fn create_pack(path: &Path) -> Result<Outline, FileError> {
    if !is_folder_name(path) {
        return create_pack_file(path, &path.file_stem().unwrap_or_default().to_string_lossy());
    }
    fs::create_dir_all(path).map_err(|error| FileError::io(path, &error))?;
    read_outline(path)
}

fn create_pack_file(path: &Path, name: &str) -> Result<Outline, FileError> {
    write(path, PackText::new(name).to_string().as_bytes(), IfExists::Keep)?;
    read_outline(path)
}

/// `seen` is the pack as its author saw it, and so what `edit` refers to.
pub fn edit_pack(seen: &Outline, edit: &PackEdit) -> Result<Outline, FileError> {
    if read_outline(&seen.path)?.entries != seen.entries {
        return Err(FileError::new(
            seen.name.as_str().as_ref(),
            "was changed elsewhere; look again",
        ));
    }
    if let PackEdit::Duplicate(_) = edit {
        seen.check_room()?;
    }
    match seen.form {
        PackForm::File => edit_pack_file(&seen.path, |text| text.apply(edit))?,
        PackForm::Folder => folder::edit(seen, edit)?,
    }
    read_outline(&seen.path)
}

fn edit_pack_file(
    path: &Path,
    edit: impl FnOnce(&mut PackText) -> Option<()>,
) -> Result<(), FileError> {
    let mut is_edited = false;
    let bytes = files::edited(&files::read_bytes(path)?, |text| {
        let edited = PackText::parse(text).ok().and_then(|mut text| edit(&mut text).map(|()| text));
        is_edited = edited.is_some();
        edited.map(|text| text.to_string()).unwrap_or_default()
    });
    if !is_edited {
        return Err(FileError::new(path, "was changed elsewhere; look again"));
    }
    write(path, &bytes, IfExists::Replace)
}

fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

fn write(path: &Path, bytes: &[u8], if_exists: IfExists) -> Result<(), FileError> {
    files::write_atomically(path, bytes, if_exists).map_err(|error| FileError::io(path, &error))
}

/// Tells a file that is in the way from other failures, so that the author can be asked.
fn write_or_ask(path: &Path, bytes: &[u8], if_exists: IfExists) -> Result<(), WriteError> {
    files::write_atomically(path, bytes, if_exists).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => WriteError::Exists(path.to_owned()),
        _ => FileError::io(path, &error).into(),
    })
}

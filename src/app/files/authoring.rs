//! Writes what authors make: levels, puzzles and packs. Nothing that was not asked for changes.

mod level;
mod pack;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub use self::level::save;
pub use self::pack::{create_pack, create_pack_in, edit_pack, export, open_pack};
use super::LARGEST_INPUT;
use super::writing::Replacing;
use crate::app::files;
use crate::app::model::authoring::{FileChange, FileCopy, WriteError};
use crate::app::text::{FileError, Name};

/// Makes `change`, unless its file is no longer as the change found it.
pub fn apply(change: &FileChange) -> Result<(), WriteError> {
    match change {
        FileChange::Rewritten { old, new, .. } if old == new => Ok(()),
        FileChange::Rewritten { path, old, new } => write(path, new, Replacing::Only(old)),
        FileChange::Created(path, FileCopy::Bytes(bytes, None)) => {
            write(path, bytes, Replacing::Nothing)
        }
        FileChange::Created(path, FileCopy::Bytes(bytes, Some(permissions))) => {
            explained(path, files::create_with(path, bytes, permissions.clone()))
        }
        FileChange::Created(path, FileCopy::Link(target)) => explained(path, link(target, path)),
        FileChange::Removed(path, FileCopy::Bytes(bytes, _)) => {
            explained(path, files::remove(path, Replacing::Only(bytes)))
        }
        FileChange::Removed(path, FileCopy::Link(target)) => match path.read_link() {
            Ok(now) if now == *target => explained(path, files::remove(path, Replacing::Anything)),
            _ => Err(WriteError::InTheWay(path.clone())),
        },
    }
}

/// The change that `edit` would make to the text of a file. It gives `None` if the text is not what
/// it expected.
fn rewriting(
    path: &Path,
    edit: impl FnOnce(&str) -> Option<String>,
) -> Result<FileChange, WriteError> {
    let (path, old) = (path.to_owned(), files::read_bytes(path)?);
    if !files::is_unicode(&old) {
        return Err(WriteError::Undecoded(path));
    }
    let text = files::decode(&path, &old)?;
    match edit(&text) {
        Some(same) if same == text => Ok(FileChange::Rewritten { new: old.clone(), path, old }),
        Some(text) => Ok(FileChange::Rewritten { new: files::encode_like(&old, &text), path, old }),
        None => Err(WriteError::InTheWay(path)),
    }
}

/// Writes no file that would be too large to open again.
fn write(path: &Path, bytes: &[u8], replacing: Replacing<'_>) -> Result<(), WriteError> {
    if bytes.len() as u64 > LARGEST_INPUT {
        return Err(FileError::new(
            Name::of(path).as_str().as_ref(),
            format!("would be {}", files::TOO_LARGE),
        )
        .into());
    }
    explained(path, files::write(path, bytes, replacing))
}

fn explained(path: &Path, result: io::Result<()>) -> Result<(), WriteError> {
    result.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => WriteError::InTheWay(path.to_owned()),
        _ => FileError::io(path, &error).into(),
    })
}

/// `path`, or else the first of `NAME 2`, `NAME 3` and on that is not taken.
fn free_name(path: &Path) -> PathBuf {
    let numbered = (2..=u32::MAX).map(|number| with_suffix(path, &format!(" {number}")));
    [path.to_owned()].into_iter().chain(numbered).find(|it| files::is_free(it)).unwrap_or_default()
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

#[cfg(unix)]
use std::os::unix::fs::symlink as link;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as link;

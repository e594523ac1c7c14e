//! Saves one level or puzzle: in a file of its own, or in a pack.

use std::path::{Path, PathBuf};

use super::pack::edit_pack;
use super::{apply, free_name, with_suffix, write};
use crate::app::files;
use crate::app::files::content::read_for_editing;
use crate::app::files::writing::Replacing;
use crate::app::model::authoring::{
    Effect, FileChange, FileCopy, Overwrite, PackChange, PackEdit, Saved, Saving, WriteError,
};
use crate::app::model::content::{LevelIndex, PackForm, level_file};
use crate::app::model::progress::Place;
use crate::app::text::FileError;

pub fn save(saving: &Saving) -> Result<Saved, WriteError> {
    let (path, expected) = match &saving.to {
        Place::File(path) => return save_file(path, saving),
        Place::InPackFile(pack, index) => (pack, Some(*index)),
        Place::EndOfPack(pack) => (pack, None),
    };
    let pack = if saving.may_copy {
        read_for_editing(&copy_as_utf8(path)?)
    } else {
        read_for_editing(path)
    }?;
    if pack.first().is_some_and(|first| first.noun() != saving.code.noun()) {
        return Err(FileError::new(&pack.path, format!("takes only {}s", pack.noun())).into());
    }
    // One that has gone from its pack is added again, so that it replaces no other.
    let found =
        saving.base.as_ref().zip(expected).and_then(|(base, index)| pack.find_near(base, index));
    let code = saving.code.clone();
    let edit = found.map_or(PackEdit::Append(code.clone()), |index| PackEdit::Replace(index, code));
    let change = edit_pack(&pack, &edit).map_err(|error| match error {
        // Overwriting is no answer here, and saving again is.
        WriteError::InTheWay(_) => FileError::new(&pack.path, &error).into(),
        other => other,
    })?;
    let place = match (pack.form, change.focus(&pack)) {
        (PackForm::File, Some(index)) => Place::InPackFile(pack.path, index),
        _ => Place::File(change.file.path().to_owned()),
    };
    Ok(Saved { place, change })
}

/// The title and the notes of the file that it was opened from go with it.
fn save_file(path: &Path, saving: &Saving) -> Result<Saved, WriteError> {
    let own = match &saving.from {
        Some(Place::File(own)) if own.is_file() => Some((own, files::read_bytes(own)?)),
        _ => None,
    };
    let (mut path, mut text, mut bytes) = (path.to_owned(), String::new(), Vec::new());
    let mut is_unchanged = false;
    if let Some((own, own_bytes)) = own {
        let is_own = files::resolve(&path).ok() == files::resolve(own).ok();
        (text, bytes) = (files::decode(own, &own_bytes).unwrap_or_default(), own_bytes);
        match (files::is_unicode(&bytes), saving.may_copy) {
            (true, _) => is_unchanged = is_own && level_file::parse(own, &text).ok() == saving.base,
            (false, false) => return Err(WriteError::Undecoded(own.clone())),
            (false, true) if is_own => path = free_name(&with_suffix(own, COPY)),
            (false, true) => {}
        }
    }
    let new = files::encode_like(&bytes, &level_file::with_code(&text, &saving.code));
    let (file, effect) = match saving.overwrite {
        _ if is_unchanged && saving.base.is_some() => {
            (FileChange::Rewritten { path, old: bytes, new }, Effect::InPlace(None))
        }
        Overwrite::Always if path.is_file() => {
            let old = files::read_bytes(&path)?;
            (FileChange::Rewritten { path, old, new }, Effect::InPlace(None))
        }
        Overwrite::Always if !files::is_free(&path) => {
            return Err(FileError::new(&path, "is no regular file").into());
        }
        _ => (
            FileChange::Created(path, FileCopy::Bytes(new, None)),
            Effect::Added(LevelIndex::default()),
        ),
    };
    apply(&file)?;
    // A link keeps its own name, which is what its folder lists.
    let folder = file.path().parent().and_then(|folder| files::canonical(folder).ok());
    let path = folder.zip(file.path().file_name()).map(|(folder, name)| folder.join(name));
    let place = Place::File(path.unwrap_or_else(|| file.path().to_owned()));
    Ok(Saved { place, change: PackChange { file, effect } })
}

const COPY: &str = " copy";

fn copy_as_utf8(path: &Path) -> Result<PathBuf, WriteError> {
    let copy = free_name(&with_suffix(path, COPY));
    write(&copy, files::read_text(path)?.as_bytes(), Replacing::Nothing).map(|()| copy)
}

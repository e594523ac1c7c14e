//! Saves one level or puzzle: in a file of its own, or in a pack.

use std::path::Path;

use super::{edit_pack_file, folder, write_or_ask};
use crate::app::files::{self, IfExists};
use crate::app::model::code::Code;
use crate::app::model::document::{Overwrite, Saving};
use crate::app::model::level_file;
use crate::app::model::outline::{Outline, PackForm};
use crate::app::model::pack::LevelIndex;
use crate::app::model::progress::Place;
use crate::app::runtime::content::{read_outline, read_single};
use crate::app::text::FileError;
use crate::app::ui::screen::WriteError;

/// Gives the place that it now has.
pub fn save(saving: &Saving) -> Result<Place, WriteError> {
    let (pack, expected) = match &saving.to {
        Place::File(path) => return save_file(path, saving),
        Place::InPackFile(pack, index) => (read_outline(pack)?, Some(*index)),
        Place::EndOfPack(pack) => (read_outline(pack)?, None),
    };
    // One that has gone from its pack is added again, so that it replaces no other.
    let found = saving.base.as_ref().zip(expected).and_then(|(base, index)| pack.find(base, index));
    let Some(index) = found else { return Ok(append(&pack, &saving.code)?) };
    edit_pack_file(&pack.path, |text| text.replace(index, &saving.code))?;
    Ok(Place::InPackFile(pack.path, index))
}

fn save_file(path: &Path, saving: &Saving) -> Result<Place, WriteError> {
    let is_unchanged = || {
        saving.from.as_ref() == Some(&saving.to)
            && saving.base.is_some()
            && read_single(path).ok() == saving.base
    };
    let may_replace = saving.overwrite == Overwrite::Always || is_unchanged();
    let old = match &saving.from {
        Some(Place::File(own)) if own.is_file() => files::read_bytes(own).unwrap_or_default(),
        _ => Vec::new(),
    };
    let bytes = files::edited(&old, |text| level_file::with_code(text, &saving.code));
    write_or_ask(path, &bytes, if may_replace { IfExists::Replace } else { IfExists::Keep })?;
    Ok(Place::File(files::canonical(path).unwrap_or_else(|_| path.to_owned())))
}

fn append(pack: &Outline, code: &Code) -> Result<Place, FileError> {
    pack.check_room()?;
    if let Some(first) = pack.first().filter(|first| first.noun() != code.noun()) {
        return Err(FileError::new(&pack.path, format!("takes only {}s", first.noun())));
    }
    if pack.form == PackForm::Folder {
        return folder::append(pack, code).map(Place::File);
    }
    edit_pack_file(&pack.path, |text| {
        text.push(code, None);
        Some(())
    })?;
    Ok(Place::InPackFile(pack.path.clone(), LevelIndex(pack.entries.len())))
}

//! Creates, edits and exports packs. A folder's files are never renamed, so only a pack file has an
//! order to change.

use std::fs;
use std::path::Path;

use super::{apply, free_name, rewriting, write};
use crate::app::files;
use crate::app::files::content::{names_to_follow, read_for_editing};
use crate::app::files::writing::Replacing;
use crate::app::model::authoring::typed_path::is_folder_name;
use crate::app::model::authoring::{
    Effect, Export, FileChange, FileCopy, Overwrite, PackChange, PackEdit, WriteError, pack_text,
};
use crate::app::model::content::{
    Challenge, LevelIndex, Naming, Pack, PackForm, as_file_name, level_file, pack_file,
};
use crate::app::text::{FileError, Name};

type Titled<'a> = (&'a Challenge, Option<&'a str>);

pub fn export(Export { pack, form, to, overwrite }: &Export) -> Result<(), WriteError> {
    let levels = || {
        let titled = pack.levels.iter().map(|entry| {
            let code = entry.start.as_ref().map_err(FileError::clone)?;
            Ok((code, entry.title.as_ref().map(Name::as_str)))
        });
        titled.collect::<Result<Vec<Titled<'_>>, FileError>>()
    };
    let text = match (form, pack.form) {
        (PackForm::Folder, _) => return Ok(as_folder(&levels()?, to)?),
        (PackForm::File, PackForm::File) if files::resolve(to).is_ok_and(|it| it == pack.path) => {
            return Err(FileError::new(to, "is the pack itself; choose another name").into());
        }
        (PackForm::File, PackForm::File) => files::read_text(&pack.path)?,
        (PackForm::File, PackForm::Folder) => pack_text::of_levels(pack.name.as_str(), &levels()?),
    };
    let replacing = match overwrite {
        Overwrite::Always => Replacing::Anything,
        Overwrite::IfUnchanged => Replacing::Nothing,
    };
    write(to, text.as_bytes(), replacing)
}

/// Titles go into the names, since the assignment's programs expect only records in a file.
fn as_folder(levels: &[Titled<'_>], folder: &Path) -> Result<(), FileError> {
    files::tidy(folder);
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(FileError::new(folder, "is not empty; choose a new folder"));
    }
    let has_titles = levels.iter().any(|(_, title)| title.is_some());
    let path = |(number, (code, title)): (usize, &Titled<'_>)| {
        let stem = if has_titles {
            format!("{number:02} {}", as_file_name(title.unwrap_or_default()))
        } else {
            format!("{}{number}", code.noun())
        };
        folder.join(format!("{}.txt", stem.trim_end()))
    };
    let texts = levels.iter().map(|(code, _)| Ok(level_file::for_a_course(code)));
    files::create_all(folder, texts, (1..).zip(levels).map(path)).map(drop)
}

/// Also clears away what an editor that was killed has left.
pub fn open_pack(path: &Path) -> Result<Pack, FileError> {
    let pack = read_for_editing(path)?;
    let folder = pack.path.parent().filter(|_| pack.form == PackForm::File);
    files::tidy(folder.unwrap_or(&pack.path));
    Ok(pack)
}

/// A pack file in `folder` that is called after its `name`.
pub fn create_pack_in(folder: &Path, name: &str) -> Result<Pack, WriteError> {
    fs::create_dir_all(folder).map_err(|error| FileError::io(folder, &error))?;
    let stem = Some(as_file_name(name)).filter(|stem| !stem.is_empty()).unwrap_or("Pack".into());
    create_pack_file(&free_name(&folder.join(stem + ".toml")), name)
}

/// An empty folder, if `path` ends as a folder's does, or else a pack file that is named after it.
pub fn create_pack(path: &Path) -> Result<Pack, WriteError> {
    if !is_folder_name(path) {
        return create_pack_file(path, &path.file_stem().unwrap_or_default().to_string_lossy());
    }
    fs::create_dir_all(path).map_err(|error| FileError::io(path, &error))?;
    Ok(read_for_editing(path)?)
}

fn create_pack_file(path: &Path, name: &str) -> Result<Pack, WriteError> {
    write(path, pack_text::new(name).as_bytes(), Replacing::Nothing)?;
    Ok(read_for_editing(path)?)
}

/// `seen` is the pack as its author saw it, and so what `edit` refers to.
pub fn edit_pack(seen: &Pack, edit: &PackEdit) -> Result<PackChange, WriteError> {
    if matches!(edit, PackEdit::Duplicate(_) | PackEdit::Append(_)) {
        seen.check_room()?;
    }
    let file = match seen.form {
        PackForm::File => rewriting(&seen.path, |text| {
            pack_text::edited(text, edit).filter(|it| pack_file::opens(it))
        }),
        PackForm::Folder => in_folder(seen, edit),
    };
    // After the file was read and before it is written, so that no other edit slips in between.
    if read_for_editing(&seen.path)? != *seen {
        return Err(WriteError::InTheWay(seen.path.clone()));
    }
    let change = PackChange { file: file?, effect: effect(seen, edit) };
    apply(&change.file).map(|()| change)
}

fn effect(pack: &Pack, edit: &PackEdit) -> Effect {
    match *edit {
        PackEdit::Rename(_) => Effect::InPlace(None),
        PackEdit::Retitle(index, _)
        | PackEdit::Replace(index, _)
        | PackEdit::ToChapter(index, _) => Effect::InPlace(Some(index)),
        PackEdit::Append(_) => Effect::Added(LevelIndex(pack.levels.len())),
        PackEdit::Duplicate(index) => Effect::Added(LevelIndex(index.0 + 1)),
        PackEdit::Swap(from, to) => Effect::Swapped { from, to },
        PackEdit::Delete(index) => Effect::Removed(index),
    }
}

fn in_folder(pack: &Pack, edit: &PackEdit) -> Result<FileChange, WriteError> {
    let file = |index: &LevelIndex| pack.levels[index.0].path.as_path();
    let added = |noun: &str, bytes| {
        let path =
            names_to_follow(&pack.path, Naming::LikeTheLast(noun)).next().unwrap_or_default();
        Ok(FileChange::Created(path, FileCopy::Bytes(bytes, None)))
    };
    match edit {
        PackEdit::Retitle(index, title) => {
            rewriting(file(index), |text| Some(level_file::with_title(text, title)))
        }
        PackEdit::Replace(index, code) => {
            rewriting(file(index), |text| Some(level_file::with_code(text, code)))
        }
        PackEdit::Append(code) => added(code.noun(), level_file::for_a_course(code).into_bytes()),
        PackEdit::Duplicate(index) => added(pack.noun(), files::read_bytes(file(index))?),
        PackEdit::Delete(index) => Ok(FileChange::Removed(file(index).into(), copy(file(index))?)),
        PackEdit::Rename(_) | PackEdit::Swap(..) | PackEdit::ToChapter(..) => {
            Err(FileError::new(&pack.path, "only a pack file has a name and an order to change")
                .into())
        }
    }
}

fn copy(path: &Path) -> Result<FileCopy, FileError> {
    if let Ok(target) = path.read_link() {
        return Ok(FileCopy::Link(target));
    }
    Ok(FileCopy::Bytes(files::read_bytes(path)?, path.metadata().ok().map(|it| it.permissions())))
}

//! Reads people's levels, question lists, packs and config.

use std::fs;
use std::path::{Path, PathBuf};

use super::folders::config_folder;
use crate::app::files;
use crate::app::model::content::{
    Challenge, Content, Found, LevelOrder, MOST_LEVELS, Naming, Pack, PackForm, PackLevel,
    has_level_name, pack_file,
};
use crate::app::settings::{Config, config};
use crate::app::text::{FileError, Name};

pub const NO_LEVELS: &str = "no levels here; expected .txt or .csv level files";

pub fn read(path: &Path) -> Result<Content, FileError> {
    let content = files::read_text(path).and_then(|text| Content::parse(path, &text));
    content.map_err(|error| files::foreign_kind(path).unwrap_or(error))
}

/// A level or a puzzle.
pub fn read_single(path: &Path) -> Result<Challenge, FileError> {
    read(path)?.into_challenge(path)
}

/// Reads `named`, or else the file in the player's config folder if there is one.
pub fn read_config(named: Option<&Path>) -> Result<Config, FileError> {
    let usual = || Some(config_folder()?.join(config::FILE_NAME)).filter(|it| it.exists());
    match named.map(Path::to_owned).or_else(usual) {
        Some(path) => Config::defaults()?.overridden(&path, &files::read_text(&path)?),
        None => Config::defaults(),
    }
}

/// Everything in `folder`, in level order.
pub fn scan(folder: &Path) -> Result<Vec<(PathBuf, Found)>, FileError> {
    let found = |path: PathBuf| (path.clone(), inspect(&path, &path));
    Ok(in_order(list(folder)?.into_iter().map(found).collect()))
}

/// Free names for new levels in `folder` that leave its order as it is.
pub fn names_to_follow(folder: &Path, naming: Naming<'_>) -> impl Iterator<Item = PathBuf> + use<> {
    let files = scan(folder).unwrap_or_default();
    let levels = files.iter().filter(|(_, found)| matches!(found, Found::Single(..)));
    let levels: Vec<_> = levels.map(|(path, _)| path.as_path()).collect();
    let names = LevelOrder::of(levels.iter().copied()).following(folder, &levels, naming);
    names.filter(|path| files::is_free(path))
}

fn list(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    paths.map_err(|error| FileError::io(folder, &error))
}

fn in_order(mut files: Vec<(PathBuf, Found)>) -> Vec<(PathBuf, Found)> {
    let levels = files.iter().filter(|(_, found)| matches!(found, Found::Single(..)));
    let order = LevelOrder::of(levels.map(|(path, _)| path.as_path()));
    files.sort_by(|(one, _), (other, _)| order.compare(one, other));
    files
}

/// Reads a file that was found in a folder. Errors in its text call it `shown_as`.
fn inspect(path: &Path, shown_as: &Path) -> Found {
    // Opening a named pipe would wait for ever.
    let is_special = path.metadata().is_ok_and(|metadata| !metadata.is_file());
    if !has_level_name(path) || is_special {
        return Found::Other;
    }
    match files::read_text(path) {
        Ok(text) => Found::in_text(shown_as, &text),
        Err(error) => Found::Single(Err(files::foreign_kind(path).unwrap_or(error)), None),
    }
}

/// A folder or a pack file, to be played.
pub fn read_pack(path: &Path) -> Result<Pack, FileError> {
    if path.is_dir() {
        return read_folder(path);
    }
    match read(path)? {
        Content::Pack(pack) => for_play(pack),
        other => Err(other.mistaken(path, "pack")),
    }
}

/// Holds a pack file to the limit, and has its saved games find it from any working folder.
pub fn for_play(mut pack: Pack) -> Result<Pack, FileError> {
    let file = pack.path;
    within_limit(pack.levels.len(), &file)?;
    pack.path = files::resolve(&file).map_err(|error| FileError::io(&file, &error))?;
    let errors = pack.levels.iter_mut().filter_map(|level| level.start.as_mut().err());
    errors.for_each(|error| error.shorten(&file));
    Ok(pack)
}

fn within_limit(levels: usize, path: &Path) -> Result<(), FileError> {
    let cause = format_args!("more than {MOST_LEVELS} levels, the most that a pack may have");
    if levels > MOST_LEVELS { Err(FileError::new(path, cause)) } else { Ok(()) }
}

/// A folder or a pack file, to be edited. It may have no levels.
pub fn read_for_editing(path: &Path) -> Result<Pack, FileError> {
    // It is compared with later readings, so it must not depend on how its path was typed.
    let path = &files::canonical(path).map_err(|error| FileError::io(path, &error))?;
    let pack = read_pack(path).or_else(|error| -> Result<_, FileError> {
        if error == FileError::new(path, NO_LEVELS) {
            return Ok(Pack::new(Name::of(path), PackForm::Folder, path.clone(), Vec::new()));
        }
        let text = Some(path).filter(|it| it.is_file()).and_then(|it| files::read_text(it).ok());
        let name = text.and_then(|text| pack_file::name_if_empty(&text)).ok_or(error)?;
        Ok(Pack::new(name, PackForm::File, path.clone(), Vec::new()))
    })?;
    let own = if pack.form == PackForm::File { vec![&**path] } else { pack.paths() };
    let is_undecoded = |file: &&Path| {
        file.is_file() && files::read_bytes(file).is_ok_and(|bytes| !files::is_unicode(&bytes))
    };
    let undecoded = own.into_iter().filter(is_undecoded).map(Path::to_owned).collect();
    Ok(Pack { undecoded, ..pack })
}

/// It is a pack of puzzles if it has some, and no level.
fn read_folder(folder: &Path) -> Result<Pack, FileError> {
    let absolute = files::canonical(folder).map_err(|error| FileError::io(folder, &error))?;
    let single = |path: PathBuf| {
        let found = inspect(&path, path.strip_prefix(&absolute).unwrap_or(&path));
        matches!(found, Found::Single(..)).then_some((path, found))
    };
    let files =
        in_order(list(&absolute)?.into_iter().filter_map(single).take(MOST_LEVELS + 1).collect());
    if files.is_empty() {
        return Err(FileError::new(folder, NO_LEVELS));
    }
    within_limit(files.len(), folder)?;
    let level = |(path, found)| {
        let Found::Single(start, title) = found else { return None };
        Some(PackLevel { title, ..PackLevel::in_file(path, start) })
    };
    let mut levels: Vec<_> = files.into_iter().filter_map(level).collect();
    let kind_of = |level: &PackLevel| level.start.as_ref().ok().map(Challenge::kind);
    let kind = levels.iter().filter_map(kind_of).min();
    levels.retain(|level| kind_of(level).is_none_or(|own| Some(own) == kind));
    Ok(Pack::new(Name::of(&absolute), PackForm::Folder, absolute, levels))
}

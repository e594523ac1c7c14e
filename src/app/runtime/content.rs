//! Reads people's levels, question lists, packs and config.

use std::fs;
use std::path::{Path, PathBuf};

use super::environment;
use crate::app::files;
use crate::app::model::content::{Content, Found};
use crate::app::model::level_names::{has_level_name, level_order};
use crate::app::model::pack::{AnyPack, MOST_LEVELS, Pack, PackLevel, Source, Unlocking};
use crate::app::settings::config::{self, Config};
use crate::app::text::{FileError, Name};
use crate::pipes::Board;

pub const NO_LEVELS: &str = "no levels here; expected .txt or .csv level files";

pub fn read(path: &Path) -> Result<Content, FileError> {
    Content::parse(path, &files::read_text(path)?)
}

pub fn read_level(path: &Path) -> Result<Board, FileError> {
    read(path)?.into_level(path)
}

/// Reads `named`, or else the file in the player's config folder if there is one.
pub fn read_config(named: Option<&Path>) -> Result<Config, FileError> {
    let usual =
        || Some(environment::config_folder()?.join(config::FILE_NAME)).filter(|it| it.exists());
    match named.map(Path::to_owned).or_else(usual) {
        Some(path) => Config::defaults()?.overridden(&path, &files::read_text(&path)?),
        None => Config::defaults(),
    }
}

/// Everything in `folder`, in level order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let paths = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>());
    let mut paths = paths.map_err(|error| FileError::io(folder, &error))?;
    paths.sort_by(|one, other| level_order(one, other));
    Ok(paths)
}

/// Reads a file that was found in a folder. Errors in its text call it `shown_as`.
pub fn inspect(path: &Path, shown_as: &Path) -> Found {
    // Opening a named pipe would wait for ever.
    let is_special = path.metadata().is_ok_and(|metadata| !metadata.is_file());
    if !has_level_name(path) || is_special {
        return Found::Other;
    }
    files::read_text(path)
        .map_or_else(|error| Found::Level(Err(error)), |text| Found::in_text(shown_as, &text))
}

/// A folder or a pack file, to be played.
pub fn read_pack(path: &Path) -> Result<AnyPack, FileError> {
    if path.is_dir() {
        return read_folder(path).map(AnyPack::Pipes);
    }
    match read(path)? {
        Content::Pack(pack) => for_play(pack, path),
        other => Err(other.mistaken(path, "pack")),
    }
}

/// Holds a pack file to the limit, and has its saved games find it from any working folder.
pub fn for_play(mut pack: AnyPack, file: &Path) -> Result<AnyPack, FileError> {
    let (source, levels) = match &mut pack {
        AnyPack::Pipes(pack) => (&mut pack.source, pack.levels.len()),
        AnyPack::Puzzles(pack) => (&mut pack.source, pack.levels.len()),
    };
    *source = Source::File(files::resolve(file).map_err(|error| FileError::io(file, &error))?);
    within_limit(levels, file).map(|()| pack)
}

fn within_limit(levels: usize, path: &Path) -> Result<(), FileError> {
    let cause = format_args!("more than {MOST_LEVELS} levels, the most that a pack may have");
    if levels > MOST_LEVELS { Err(FileError::new(path, cause)) } else { Ok(()) }
}

pub fn read_folder(folder: &Path) -> Result<Pack<Board>, FileError> {
    let absolute = folder.canonicalize().map_err(|error| FileError::io(folder, &error))?;
    let level = |path: PathBuf| match inspect(&path, path.strip_prefix(&absolute).unwrap_or(&path))
    {
        Found::Level(start) => Some(PackLevel::in_file(path, start, None)),
        Found::Questions(_) | Found::Other => None,
    };
    let levels: Vec<_> =
        list(&absolute)?.into_iter().filter_map(level).take(MOST_LEVELS + 1).collect();
    if levels.is_empty() {
        return Err(FileError::new(folder, NO_LEVELS));
    }
    within_limit(levels.len(), folder)?;
    let (name, source) = (Name::of(&absolute), Source::Folder(absolute));
    let unlocking = Unlocking::InOrder;
    Ok(Pack { name, author: None, source, unlocking, levels, chapters: Vec::new() })
}

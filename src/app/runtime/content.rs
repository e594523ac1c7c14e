//! Reads people's levels, question lists, packs and config.

use std::fs;
use std::path::{Path, PathBuf};

use super::environment;
use crate::app::files;
use crate::app::model::challenge::Challenge;
use crate::app::model::code::Code;
use crate::app::model::content::{Content, Found};
use crate::app::model::level_names::{LevelOrder, Naming, has_level_name};
use crate::app::model::outline::{Outline, PackForm};
use crate::app::model::pack::{AnyPack, MOST_LEVELS, Pack, PackLevel, Source, Unlocking};
use crate::app::model::pack_file;
use crate::app::settings::config::{self, Config};
use crate::app::text::{FileError, Name};

pub const NO_LEVELS: &str = "no levels here; expected .txt or .csv level files";

pub fn read(path: &Path) -> Result<Content, FileError> {
    let content = files::read_text(path).and_then(|text| Content::parse(path, &text));
    content.map_err(|error| files::foreign_kind(path).unwrap_or(error))
}

/// A level or a puzzle.
pub fn read_single(path: &Path) -> Result<Code, FileError> {
    read(path)?.into_code(path)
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
pub fn read_pack(path: &Path) -> Result<AnyPack, FileError> {
    if path.is_dir() {
        return read_folder(path);
    }
    match read(path)? {
        Content::Pack(pack) => for_play(pack, path),
        other => Err(other.mistaken(path, "pack")),
    }
}

/// Holds a pack file to the limit, and has its saved games find it from any working folder.
pub fn for_play(pack: AnyPack, file: &Path) -> Result<AnyPack, FileError> {
    fn prepare<C: Challenge>(mut pack: Pack<C>, file: &Path) -> Result<Pack<C>, FileError> {
        let absolute = files::resolve(file).map_err(|error| FileError::io(file, &error))?;
        pack.source = Source::File(absolute);
        let errors = pack.levels.iter_mut().filter_map(|level| level.start.as_mut().err());
        errors.for_each(|error| error.shorten(file));
        within_limit(pack.levels.len(), file).map(|()| pack)
    }
    match pack {
        AnyPack::Pipes(pack) => prepare(pack, file).map(AnyPack::Pipes),
        AnyPack::Puzzles(pack) => prepare(pack, file).map(AnyPack::Puzzles),
    }
}

fn within_limit(levels: usize, path: &Path) -> Result<(), FileError> {
    let cause = format_args!("more than {MOST_LEVELS} levels, the most that a pack may have");
    if levels > MOST_LEVELS { Err(FileError::new(path, cause)) } else { Ok(()) }
}

/// A folder or a pack file, to be edited. It may have no levels.
pub fn read_outline(path: &Path) -> Result<Outline, FileError> {
    // An outline is compared with later ones, so it must not depend on how its path was typed.
    let path = &files::canonical(path).map_err(|error| FileError::io(path, &error))?;
    let outline = read_pack(path).map(|pack| Outline::of(&pack)).or_else(
        |error| -> Result<_, FileError> {
            if error == FileError::new(path, NO_LEVELS) {
                return Ok(Outline::empty(Name::of(path), PackForm::Folder, path.clone()));
            }
            let text =
                Some(path).filter(|it| it.is_file()).and_then(|it| files::read_text(it).ok());
            let name = text.and_then(|text| pack_file::name_if_empty(&text)).ok_or(error)?;
            Ok(Outline::empty(name, PackForm::File, path.clone()))
        },
    )?;
    let own = if outline.form == PackForm::File { vec![&**path] } else { outline.paths() };
    let is_undecoded = |file: &&Path| {
        file.is_file() && files::read_bytes(file).is_ok_and(|bytes| !files::is_unicode(&bytes))
    };
    let undecoded = own.into_iter().filter(is_undecoded).map(Path::to_owned).collect();
    Ok(Outline { undecoded, ..outline })
}

/// It is a pack of puzzles if it has some, and no level.
fn read_folder(folder: &Path) -> Result<AnyPack, FileError> {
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
    let is_puzzle = |(_, found): &(_, Found)| match found {
        Found::Single(Ok(code), _) => Some(matches!(code, Code::Puzzle(_))),
        _ => None,
    };
    Ok(match files.iter().filter_map(is_puzzle).min() {
        Some(true) => AnyPack::Puzzles(pack_of(absolute, files, Code::into_puzzle)),
        _ => AnyPack::Pipes(pack_of(absolute, files, Code::into_level)),
    })
}

fn pack_of<C: Challenge>(
    folder: PathBuf,
    files: Vec<(PathBuf, Found)>,
    of_this_game: fn(Code) -> Option<C>,
) -> Pack<C> {
    let level = |(path, found)| {
        let Found::Single(start, title) = found else { return None };
        Some(PackLevel {
            title,
            ..PackLevel::in_file(path, start.map(of_this_game).transpose()?, None)
        })
    };
    let (name, source) = (Name::of(&folder), Source::Folder(folder));
    let (levels, unlocking) = (files.into_iter().filter_map(level).collect(), Unlocking::InOrder);
    Pack { name, author: None, source, unlocking, levels, chapters: Vec::new() }
}

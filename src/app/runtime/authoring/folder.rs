//! Edits a pack that is a folder, whose order is in the names of its files.

use std::fs;
use std::path::{Path, PathBuf};

use super::{is_free, write};
use crate::app::files::{self, IfExists};
use crate::app::model::code::Code;
use crate::app::model::level_file;
use crate::app::model::level_names::LevelOrder;
use crate::app::model::outline::{Outline, PackEdit};
use crate::app::model::pack::LevelIndex;
use crate::app::text::FileError;

pub fn edit(pack: &Outline, edit: &PackEdit) -> Result<(), FileError> {
    let mut paths = pack.paths();
    let order = LevelOrder::of(pack.paths());
    match *edit {
        PackEdit::Rename(_) => Err(FileError::new(&pack.path, "a folder goes by its own name")),
        PackEdit::Join(..) => Err(FileError::new(&pack.path, "a folder has no chapters")),
        PackEdit::Retitle(LevelIndex(index), ref title) => {
            // With the old title gone, a file in a legacy code page is likely to be plain ASCII.
            let retitled = |bytes: Vec<u8>, title| {
                files::edited(&bytes, |it| level_file::with_title(it, title))
            };
            let bytes =
                ["untitled", title].into_iter().fold(files::read_bytes(paths[index])?, retitled);
            write(paths[index], &bytes, IfExists::Replace)
        }
        PackEdit::Swap(LevelIndex(one), LevelIndex(other)) => {
            paths.swap(one, other);
            rename_all(paths.iter().copied().zip(order.renumbered(&paths)).collect())
        }
        PackEdit::Duplicate(LevelIndex(index)) => {
            let bytes = files::read_bytes(paths[index])?;
            paths.insert(index, paths[index]);
            let mut renames: Vec<_> = paths.iter().copied().zip(order.renumbered(&paths)).collect();
            let (_, copy) = renames.remove(index + 1);
            check_room_for(&copy, &renames)?;
            rename_all(renames)?;
            write(&copy, &bytes, IfExists::Keep)
        }
        PackEdit::Delete(LevelIndex(index)) => {
            fs::remove_file(paths[index]).map_err(|error| FileError::io(paths[index], &error))
        }
    }
}

pub fn append(pack: &Outline, code: &Code) -> Result<PathBuf, FileError> {
    let levels = pack.paths();
    let mut names = LevelOrder::of(pack.paths()).following(&pack.path, &levels, code.noun());
    let path = names.find(|path| is_free(path)).unwrap_or_default();
    write(&path, level_file::for_a_course(code).as_bytes(), IfExists::Keep).map(|()| path)
}

fn check_room_for(new: &Path, renames: &[(&Path, PathBuf)]) -> Result<(), FileError> {
    let will_be_free = is_free(new) || renames.iter().any(|(old, _)| *old == new);
    if will_be_free { Ok(()) } else { Err(FileError::new(new, "is in the way, and is no level")) }
}

/// Each file steps aside first, under a name that is still a level's, so that none is overwritten and
/// a crash loses none.
fn rename_all(mut renames: Vec<(&Path, PathBuf)>) -> Result<(), FileError> {
    renames.retain(|(old, new)| old != new);
    let aside = |old: &Path| old.with_added_extension("moving.txt");
    let steps = renames.iter().map(|&(old, _)| (old.to_owned(), aside(old)));
    let steps: Vec<_> =
        steps.chain(renames.iter().map(|(old, new)| (aside(old), new.clone()))).collect();
    steps.iter().try_for_each(|(_, to)| check_room_for(to, &renames))?;
    for (done, (from, to)) in steps.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            let _ = steps[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from));
            return Err(FileError::io(from, &error));
        }
    }
    Ok(())
}

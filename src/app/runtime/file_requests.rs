//! Does what screens ask to have done with files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::content::{read_folder, read_level, read_pack};
use crate::app::files::{self, IfExists};
use crate::app::model::document::Overwrite;
use crate::app::model::pack::MOST_LEVELS;
use crate::app::text::FileError;
use crate::app::ui::screen::{FileRequest, Request, WriteError};
use crate::app::ui::shell::Shell;
use crate::pipes::{Board, level};

/// Where the editor keeps levels that were given no folder.
const MY_LEVELS: &str = "My levels";

/// Answers every request that `shell` has, and any that the answers lead to.
pub fn serve(shell: &mut Shell, data_folder: Option<&Path>) {
    let my_levels = || files::resolve(&data_folder?.join(MY_LEVELS)).ok();
    while let Some(request) = shell.take_file_request() {
        let callback = match request {
            FileRequest::ReadPack(path, then) => then(read_pack(&path)),
            FileRequest::ReadMyLevels(then) => {
                then(my_levels().filter(|folder| folder.is_dir()).map(|folder| read_pack(&folder)))
            }
            FileRequest::ReadLevel(path, then) => then(read_level(&path)),
            FileRequest::SuggestPath(beside, then) => {
                let own = beside.as_deref().and_then(Path::parent).map(Path::to_owned);
                then(free_path(
                    &own.or_else(my_levels).or_else(|| env::current_dir().ok()).unwrap_or_default(),
                ))
            }
            FileRequest::WriteLevel(path, board, overwrite, then) => {
                let my_levels = my_levels().filter(|folder| path.parent() == Some(folder));
                let room = my_levels.map_or(Ok(()), |folder| make_room(&folder, &path));
                then(room.and_then(|()| write_level(path, &board, overwrite)))
            }
        };
        shell.carry_out(vec![Request::Call(callback)]);
    }
}

fn free_path(folder: &Path) -> PathBuf {
    let mut paths = (1..=u32::MAX).map(|number| folder.join(format!("level{number}.txt")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// The player's own pack must exist, and stay small enough to be played.
fn make_room(folder: &Path, path: &Path) -> Result<(), WriteError> {
    if !path.exists() && read_folder(folder).is_ok_and(|pack| pack.levels.len() == MOST_LEVELS) {
        let cause = format!("holds {MOST_LEVELS} levels, the most that a pack may have");
        return Err(WriteError::Failed(FileError::new(folder, cause)));
    }
    // If this fails, so does the writing, which says why.
    let _ = fs::create_dir_all(folder);
    Ok(())
}

fn write_level(path: PathBuf, board: &Board, overwrite: Overwrite) -> Result<PathBuf, WriteError> {
    let is_expected = match overwrite {
        Overwrite::Never => false,
        Overwrite::IfItHolds(base) => read_level(&path).is_ok_and(|held| *held.grid() == base),
        Overwrite::Always => true,
    };
    let if_exists = if is_expected { IfExists::Replace } else { IfExists::Keep };
    match files::write_atomically(&path, level::write(board).as_bytes(), if_exists) {
        Ok(()) => Ok(path.canonicalize().unwrap_or(path)),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(WriteError::Exists(path)),
        Err(error) => Err(WriteError::Failed(FileError::io(&path, &error))),
    }
}

//! Does what screens ask to have done with files.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::app::files::content::{names_to_follow, read_for_editing, read_pack, read_single};
use crate::app::files::{self, authoring};
use crate::app::model::authoring::{Saved, Saving, WriteError};
use crate::app::model::content::{Challenge, Naming};
use crate::app::model::progress::{Change, Role};
use crate::app::ui::screen::{FileRequest, Request, record};
use crate::app::ui::shell::Shell;

/// Where the editors keep what was given no folder.
const MY_LEVELS: &str = "My levels";
const MY_PUZZLES: &str = "My puzzles";
const MY_PACKS: &str = "My packs";

/// Answers every request that `shell` has, and any that the answers lead to.
pub fn serve(shell: &mut Shell, data_folder: Option<&Path>) {
    let own = |name| files::resolve(&data_folder?.join(name)).ok();
    let own_for = |code: &Challenge| {
        own(if matches!(code, Challenge::Level(_)) { MY_LEVELS } else { MY_PUZZLES })
    };
    let or_here =
        |folder: Option<PathBuf>| folder.or_else(|| env::current_dir().ok()).unwrap_or_default();
    while let Some(request) = shell.take_file_request() {
        let mut own_pack = None;
        let callback = match request {
            FileRequest::ReadPack(path, then) => then(read_pack(&path)),
            FileRequest::ReadMyLevels(then) => {
                own_pack = own(MY_LEVELS).filter(|folder| folder.is_dir());
                then(own_pack.as_deref().map(read_pack))
            }
            FileRequest::ReadLevel(path, then) => then(read_single(&path)),
            FileRequest::SuggestPath(beside, code, then) => {
                let folder = beside.as_deref().and_then(Path::parent).map(Path::to_owned);
                let folder = or_here(folder.or_else(|| own_for(&code)));
                then(
                    names_to_follow(&folder, Naming::LikeTheLast(code.noun()))
                        .next()
                        .unwrap_or_default(),
                )
            }
            FileRequest::WriteLevel(saving, then) => {
                own_pack = own_for(&saving.code).filter(|it| saving.to.path().parent() == Some(it));
                then(save(&saving, own_pack.as_deref()))
            }
            FileRequest::ReadPackToEdit(path, then) => then(authoring::open_pack(&path)),
            FileRequest::CreatePack(name, then) => {
                then(authoring::create_pack_in(&or_here(own(MY_PACKS)), &name))
            }
            FileRequest::EditPack(seen, edit, then) => then(authoring::edit_pack(&seen, &edit)),
            FileRequest::ChangePack(change, then) => then(authoring::apply(&change.file)),
            FileRequest::ExportPack(export, then) => then(authoring::export(&export)),
        };
        let pack = own_pack.and_then(|folder| read_for_editing(&folder).ok());
        let mut requests = record(pack.map(|it| Change::opened(&it, Role::Author)));
        requests.push(Request::Call(callback));
        shell.carry_out(requests);
    }
}

/// The player's own pack must exist, and stay small enough to be played.
fn save(saving: &Saving, own_pack: Option<&Path>) -> Result<Saved, WriteError> {
    if let Some(folder) = own_pack.filter(|_| !saving.to.path().exists()) {
        // If this fails, so does the writing, which says why.
        let _ = fs::create_dir_all(folder);
        if let Ok(pack) = read_for_editing(folder) {
            pack.check_room()?;
        }
    }
    authoring::save(saving)
}

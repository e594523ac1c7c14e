//! The ways from the menu into a pack.

use std::path::{Path, PathBuf};

use super::Menu;
use crate::app::model::outline::Outline;
use crate::app::model::progress::Role;
use crate::app::model::typed_path;
use crate::app::text::FileError;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{FileRequest, Request, Requests, WriteError, refuse, then};
use crate::app::ui::screens::pack_editor::PackEditor;
use crate::app::ui::screens::picker;
use crate::app::ui::screens::prompt::{Prompt, Question};

/// One that is still empty opens in the editor. The `prompt` that gave the path comes back if that
/// leads to no pack.
pub fn open(path: PathBuf, prompt: Option<Prompt>) -> Requests {
    let opening = |_: &mut Menu, pack: Result<Outline, FileError>, _: &Context| match (pack, prompt)
    {
        (Ok(pack), _) if pack.entries.is_empty() => PackEditor::open(pack, Role::Player),
        (Ok(pack), _) => {
            let pick = then(|_: &mut Menu, pack, _| picker::open_read(pack));
            vec![Request::File(FileRequest::ReadPack(pack.path, pick))]
        }
        (Err(why), Some(prompt)) => prompt.again(why),
        (Err(why), None) => refuse(why),
    };
    vec![Request::File(FileRequest::ReadOutline(path, then(opening)))]
}

pub fn ask_for_path() -> Requests {
    let (heading, advice) =
        ("Open a pack".into(), "The path of a pack file or of a folder of levels".into());
    let question = Question { heading, advice, suggestion: String::new(), button: "Open" };
    Prompt::ask(question, |_: &mut Menu, prompt: Prompt, context: &Context| {
        match typed_path::resolve(Path::new(""), context.home.as_deref(), prompt.text()) {
            Ok(path) => open(path, Some(prompt)),
            Err(why) => prompt.again(format!("Not opened: {why}")),
        }
    })
}

pub fn ask_for_name() -> Requests {
    let (heading, advice) = ("New pack".into(), "What is it called?".into());
    let question = Question { heading, advice, suggestion: "My pack".into(), button: "Create" };
    Prompt::ask(question, |_: &mut Menu, prompt: Prompt, _: &Context| {
        let name = prompt.text().to_owned();
        if name.is_empty() {
            return prompt.again("A pack needs a name");
        }
        let created = then(|_: &mut Menu, pack: Result<Outline, WriteError>, _| match pack {
            Ok(pack) => PackEditor::open(pack, Role::Author),
            Err(why) => prompt.again(format!("Not created: {why}")),
        });
        vec![Request::File(FileRequest::CreatePack(name, created))]
    })
}

//! Exporting a pack, with the questions that it takes.

use std::path::Path;

use super::PackEditor;
use crate::app::model::code::Code;
use crate::app::model::document::Overwrite;
use crate::app::model::level_names::as_file_name;
use crate::app::model::outline::{Export, PackForm};
use crate::app::model::{content, typed_path};
use crate::app::text::{Name, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{FileRequest, Request, Requests, WriteError, callback, open, then};
use crate::app::ui::screens::dialog::Dialog;
use crate::app::ui::screens::prompt::{Prompt, Question};
use crate::app::ui::theme::Tone;
use crate::pipes::level;

pub fn ask() -> Requests {
    let answers =
        [("One file", PackForm::File), ("A folder", PackForm::Folder)].map(|(label, form)| {
            (label, callback(move |this: &mut PackEditor, _| ask_where(this, form)))
        });
    let text = "One pack file to send, or a folder of files as the course has them?";
    open(Dialog::asking("Export the pack", text, answers.into()))
}

fn ask_where(editor: &PackEditor, form: PackForm) -> Requests {
    let (what, ending) = match (editor.pack.form, form) {
        (_, PackForm::File) => ("file", ".toml"),
        (PackForm::File, PackForm::Folder) => ("folder", ""),
        // Its own name is likely to be taken, by itself.
        (PackForm::Folder, PackForm::Folder) => ("folder", " copy"),
    };
    let question = Question {
        heading: "Export the pack".into(),
        advice: format!("A name for a new {what} in the working folder, or its path"),
        suggestion: as_file_name(editor.pack.name.as_str()) + ending,
        button: "Export",
    };
    Prompt::ask(question, move |this: &mut PackEditor, prompt: Prompt, context: &Context| {
        match typed_path::resolve(Path::new(""), context.home.as_deref(), prompt.text()) {
            Ok(mut to) => {
                if form == PackForm::File && !content::has_pack_name(&to) {
                    to.add_extension("toml");
                }
                write(
                    Export { pack: this.pack.clone(), form, to, overwrite: Overwrite::IfUnchanged },
                    prompt,
                )
            }
            Err(why) => prompt.again(format!("Not exported: {why}")),
        }
    })
}

fn write(export: Export, prompt: Prompt) -> Requests {
    let request = Box::new(export.clone());
    let done = then(move |_: &mut PackEditor, result, _| match result {
        Ok(()) => vec![Request::Say(Tone::Good, news(&export))],
        Err(WriteError::Failed(why)) => prompt.again(format!("Not exported: {why}")),
        Err(WriteError::Exists(path)) => {
            let mut requests = open(prompt.clone());
            let again = Export { overwrite: Overwrite::Always, ..export };
            let overwrite = callback(|_: &mut PackEditor, _| write(again, prompt));
            let text = format!("{} exists already.", Name::of(&path));
            requests.extend(open(Dialog::confirming(
                "Overwrite it?",
                text,
                ("Overwrite", overwrite),
            )));
            requests
        }
    });
    vec![Request::File(FileRequest::ExportPack(request, done))]
}

fn news(Export { pack, form, to, .. }: &Export) -> String {
    let starts = pack.entries.iter().flat_map(|entry| &entry.start);
    let beyond =
        starts.filter(|code| matches!(code, Code::Level(it) if !level::is_original(it))).count();
    let to = Name::new(to.to_string_lossy());
    match (form, beyond) {
        (PackForm::File, _) | (_, 0) => format!("Exported to {to}"),
        _ => format!(
            "Exported to {to}, with {} beyond the assignment's words",
            counted(beyond, "level")
        ),
    }
}

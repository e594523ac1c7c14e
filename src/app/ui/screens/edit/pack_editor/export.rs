//! Copies of a pack: an export, or a pack file to go on in where the pack itself cannot be changed.

use std::path::{Path, PathBuf};

use super::PackEditor;
use crate::app::model::authoring::{Export, Overwrite, WriteError, typed_path};
use crate::app::model::content::{Challenge, Pack, PackForm, as_file_name, has_pack_name};
use crate::app::model::progress::{Change, Role};
use crate::app::text::{FileError, Name, counted, joined};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    FileRequest, Request, Requests, callback, open, record, refuse, then,
};
use crate::app::ui::screens::dialogs::{Dialog, Prompt, Question};
use crate::app::ui::theme::Tone;
use crate::pipes::level;

/// What follows once the copy is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Afterwards {
    Stay,
    EditTheCopy,
}

pub fn ask(pack: &Pack) -> Requests {
    if let Some(advice) = retyping_advice(pack) {
        return refuse(format!("Not exported. {advice}"));
    }
    let answers =
        [("One file", PackForm::File), ("A folder", PackForm::Folder)].map(|(label, form)| {
            (label, callback(move |this: &mut PackEditor, _| ask_for_export(&this.pack, form)))
        });
    let text = "One pack file to send, or a folder of files as the course has them?";
    open(Dialog::asking("Export the pack", text, answers.into()))
}

pub fn offer_pack_file(pack: &Pack) -> Requests {
    let text = "A folder is in the order of its files' names, and popnroll renames none. A pack \
                file can be put in any order, and exported as a folder again.";
    offer_copy("Make a pack file?", text, pack)
}

pub fn offer_utf8_copy(pack: &Pack) -> Requests {
    let file = pack.undecoded.first().unwrap_or(&pack.path);
    let text = format!(
        "{}. It is left as it is, and in a copy they show as \u{fffd}.",
        WriteError::Undecoded(file.clone())
    );
    offer_copy("Make a UTF-8 copy?", &text, pack)
}

/// Names the titles that have lost letters, if any have.
pub fn retyping_advice(pack: &Pack) -> Option<String> {
    const MOST_NAMED: usize = 8;
    let levels = Some(pack.to_retype()).filter(|levels| !levels.is_empty())?;
    let more =
        levels.len().checked_sub(MOST_NAMED + 1).map(|more| format!(" and {} more", more + 1));
    let named = joined(levels.iter().take(MOST_NAMED), ", ");
    Some(format!("Titles that need retyping: {named}{}", more.unwrap_or_default()))
}

fn offer_copy(heading: &'static str, text: &str, pack: &Pack) -> Requests {
    let advice = retyping_advice(pack).map(|advice| format!("\n\n{advice}"));
    let make = callback(|this: &mut PackEditor, _| ask_for_copy(&this.pack));
    open(Dialog::asking(
        heading,
        format!("{text}{}", advice.unwrap_or_default()),
        vec![("Make it", make)],
    ))
}

fn ask_for_copy(pack: &Pack) -> Requests {
    let folder = pack.path.parent().unwrap_or(&pack.path);
    let suggestion = match pack.form {
        PackForm::Folder => format!("{}.toml", Name::of(&pack.path)),
        PackForm::File => format!("{} copy.toml", Name::of(&pack.path.with_extension(""))),
    };
    let question = Question {
        heading: "Make a pack file".into(),
        advice: format!("A name for it in {}, or its path", Name::of(folder)),
        suggestion,
        button: "Make it",
    };
    ask_where(question, folder.to_owned(), PackForm::File, Afterwards::EditTheCopy)
}

fn ask_for_export(pack: &Pack, form: PackForm) -> Requests {
    let (what, ending) = match (pack.form, form) {
        (_, PackForm::File) => ("file", ".toml"),
        (PackForm::File, PackForm::Folder) => ("folder", ""),
        // Its own name is likely to be taken, by itself.
        (PackForm::Folder, PackForm::Folder) => ("folder", " copy"),
    };
    let question = Question {
        heading: "Export the pack".into(),
        advice: format!("A name for a new {what} in the working folder, or its path"),
        suggestion: as_file_name(pack.name.as_str()) + ending,
        button: "Export",
    };
    ask_where(question, Path::new("").into(), form, Afterwards::Stay)
}

fn ask_where(
    question: Question,
    folder: PathBuf,
    form: PackForm,
    afterwards: Afterwards,
) -> Requests {
    Prompt::ask(question, move |this: &mut PackEditor, prompt: Prompt, context: &Context| {
        match typed_path::resolve(&folder, context.home.as_deref(), prompt.text()) {
            Ok(mut to) => {
                if form == PackForm::File && !has_pack_name(&to) {
                    to.add_extension("toml");
                }
                let (pack, overwrite) = (this.pack.clone(), Overwrite::IfUnchanged);
                write(Export { pack, form, to, overwrite }, prompt, afterwards)
            }
            Err(why) => prompt.again(format!("Not written: {why}")),
        }
    })
}

fn write(export: Export, prompt: Prompt, afterwards: Afterwards) -> Requests {
    let request = Box::new(export.clone());
    let done = then(move |_: &mut PackEditor, result, _| match result {
        Ok(()) if afterwards == Afterwards::EditTheCopy => edit_copy(export.to),
        Ok(()) => vec![Request::Say(Tone::Good, news(&export))],
        Err(WriteError::InTheWay(path)) => {
            let again = Export { overwrite: Overwrite::Always, ..export };
            let reopened = open(prompt.clone());
            let overwrite = callback(move |_: &mut PackEditor, _| write(again, prompt, afterwards));
            let text = format!("{} exists already.", Name::of(&path));
            let question = Dialog::confirming("Overwrite it?", text, ("Overwrite", overwrite));
            reopened.into_iter().chain(open(question)).collect()
        }
        Err(why) => prompt.again(format!("Not written: {why}")),
    });
    vec![Request::File(FileRequest::ExportPack(request, done))]
}

fn edit_copy(path: PathBuf) -> Requests {
    let switch = then(|this: &mut PackEditor, copy: Result<Pack, FileError>, _| {
        copy.map_or_else(refuse, |copy| {
            let news = Request::Say(Tone::Good, format!("Now editing {}", Name::of(&copy.path)));
            let mut requests = record([Change::opened(&copy, Role::Author)]);
            (this.pack, this.undo, this.redo) = (copy, Vec::new(), Vec::new());
            this.choose(this.chosen.0);
            requests.push(news);
            requests
        })
    });
    vec![Request::File(FileRequest::ReadPackToEdit(path, switch))]
}

fn news(Export { pack, form, to, .. }: &Export) -> String {
    let starts = pack.levels.iter().flat_map(|level| &level.start);
    let beyond = starts
        .filter(|code| matches!(code, Challenge::Level(it) if !level::suits_the_course(it)))
        .count();
    let to = Name::new(to.to_string_lossy());
    match (form, beyond) {
        (PackForm::File, _) | (_, 0) => format!("Exported to {to}"),
        _ => format!(
            "Exported to {to}, with {} that course programs may misread",
            counted(beyond, "level")
        ),
    }
}

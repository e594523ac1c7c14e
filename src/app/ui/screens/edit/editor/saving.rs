//! Saving a drawing and leaving the editor, with the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use super::{Canvas, Editor};
use crate::app::model::authoring::{Overwrite, Saved, Saving, WriteError, typed_path};
use crate::app::model::content::Drawing;
use crate::app::model::progress::Place;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    FileRequest, Request, Requests, callback, open, record, refuse, then,
};
use crate::app::ui::screens::dialogs::{Dialog, Prompt, Question};
use crate::app::ui::theme::Tone;

#[derive(Clone, Copy)]
pub enum Leaving {
    Back,
    Quit,
}

impl<C: Canvas> Editor<C> {
    pub(super) fn leave(&mut self, leaving: Leaving) -> Requests {
        self.leaving = Some(leaving);
        if !self.document.is_unsaved() {
            return self.and_leave(Vec::new());
        }
        let answers = vec![
            ("Save", callback(|this: &mut Self, _| this.save())),
            ("Keep draft", callback(|this: &mut Self, _| this.and_leave(Vec::new()))),
            (
                "Discard",
                callback(|this: &mut Self, _| {
                    let requests = record([this.document.forget_draft()]);
                    this.and_leave(requests)
                }),
            ),
        ];
        let text = format!("This drawing is not saved as a {}.", C::Drawing::KIND.noun());
        open(Dialog::asking("Unsaved work", text, answers))
    }

    pub(super) fn save(&self) -> Requests {
        self.document
            .place()
            .map_or_else(|| self.ask_for_name(), |it| self.save_as(it.clone(), None))
    }

    pub(super) fn ask_for_name(&self) -> Requests {
        let ask = then(|_: &mut Self, suggestion: PathBuf, _| Self::name_prompt(&suggestion));
        let beside = self.document.place().map(|place| place.path().to_owned());
        self.with_start(|start| vec![Request::File(FileRequest::SuggestPath(beside, start, ask))])
    }

    fn name_prompt(suggestion: &Path) -> Requests {
        let folder = suggestion.parent().unwrap_or(suggestion).to_owned();
        let question = Question {
            heading: format!("Save the {}", C::Drawing::KIND.noun()),
            advice: format!("A name for its file in {}", Name::of(&folder)),
            suggestion: Name::of(suggestion).to_string(),
            button: "Save",
        };
        Prompt::ask(question, move |this: &mut Self, prompt: Prompt, context: &Context| {
            match typed_path::of_level(&folder, context.home.as_deref(), prompt.text()) {
                Ok(path) => this.save_as(Place::File(path), Some(prompt)),
                Err(why) => prompt.again(format!("Not saved: {why}")),
            }
        })
    }

    /// The `prompt` that gave the place comes back if that cannot be written.
    fn save_as(&self, place: Place, prompt: Option<Prompt>) -> Requests {
        self.document.saving(place).map_or_else(refuse, |saving| Self::write(saving, prompt))
    }

    fn write(saving: Saving, prompt: Option<Prompt>) -> Requests {
        let request = Box::new(saving.clone());
        let done = then(|this: &mut Self, result, _| {
            let reopened = prompt.clone().into_iter().flat_map(open);
            match result {
                Ok(saved) => this.saved(saved, &saving),
                Err(why @ WriteError::Undecoded(_)) => {
                    let text =
                        format!("{why}. It is left as it is, and your drawing can go into a copy.");
                    let again = Saving { may_copy: true, ..saving };
                    let copy = callback(|_: &mut Self, _| Self::write(again, prompt));
                    open(Dialog::asking("Save a UTF-8 copy?", text, vec![("Save a copy", copy)]))
                }
                Err(WriteError::InTheWay(path)) => {
                    let text = format!("{} exists, and holds something else.", Name::of(&path));
                    let again = Saving { overwrite: Overwrite::Always, ..saving };
                    let overwrite = callback(|_: &mut Self, _| Self::write(again, prompt));
                    let question =
                        Dialog::confirming("Overwrite it?", text, ("Overwrite", overwrite));
                    reopened.chain(open(question)).collect()
                }
                Err(WriteError::Failed(error)) => {
                    reopened.chain(refuse(format!("Not saved: {error}"))).collect()
                }
            }
        });
        vec![Request::File(FileRequest::WriteLevel(request, done))]
    }

    fn saved(&mut self, Saved { place, change }: Saved, saving: &Saving) -> Requests {
        let name = Name::of(place.path());
        let news = match (&place, place.path().parent()) {
            (Place::InPackFile(_, index), _) => format!("Saved as number {index} in {name}"),
            (_, Some(folder)) => format!("Saved as {name} in {}", Name::of(folder)),
            (_, None) => format!("Saved as {name}"),
        };
        let advice = if saving.may_copy { "; titles that show \u{fffd} need retyping" } else { "" };
        let requests = vec![
            Request::Record(self.document.forget_draft()),
            Request::Say(Tone::Good, news + advice),
        ];
        self.changes.push(change);
        self.document.note_saved(place);
        self.and_leave(requests)
    }

    /// After `requests`, goes where the player was going, if anywhere.
    fn and_leave(&mut self, mut requests: Requests) -> Requests {
        match self.leaving.take() {
            Some(Leaving::Back) => {
                let report = self.opener.take().map(|then| then(std::mem::take(&mut self.changes)));
                requests.extend([Request::Close].into_iter().chain(report.map(Request::Call)));
            }
            Some(Leaving::Quit) => requests.push(Request::Quit(None)),
            None => {}
        }
        requests
    }
}

//! Saving a level and leaving the editor, with the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use super::Editor;
use super::name_prompt::NamePrompt;
use crate::app::model::document::Overwrite;
use crate::app::text::Name;
use crate::app::ui::screen::{
    FileRequest, Request, Requests, WriteError, callback, open, record, refuse, then,
};
use crate::app::ui::screens::dialog::Dialog;
use crate::app::ui::theme::Tone;

#[derive(Clone, Copy)]
pub enum Leaving {
    Back,
    Quit,
}

impl Editor {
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
        open(Dialog::asking("Unsaved work", "This drawing is not saved as a level.", answers))
    }

    pub(super) fn save(&self) -> Requests {
        self.document.file().map_or_else(|| self.ask_for_name(), |file| self.save_as(file, None))
    }

    pub(super) fn ask_for_name(&self) -> Requests {
        let ask = then(|_: &mut Self, suggestion: PathBuf, _| open(NamePrompt::new(&suggestion)));
        let beside = self.document.file().map(Path::to_owned);
        self.with_board(|_| vec![Request::File(FileRequest::SuggestPath(beside, ask))])
    }

    /// The `prompt` that gave the path comes back if that cannot be written.
    pub(super) fn save_as(&self, path: &Path, prompt: Option<NamePrompt>) -> Requests {
        self.write(path.to_owned(), self.document.overwrite(path), prompt)
    }

    fn write(&self, path: PathBuf, overwrite: Overwrite, prompt: Option<NamePrompt>) -> Requests {
        let done = then(|this: &mut Self, result, _| this.written(result, prompt));
        self.with_board(|board| {
            vec![Request::File(FileRequest::WriteLevel(path, board, overwrite, done))]
        })
    }

    fn written(
        &mut self,
        result: Result<PathBuf, WriteError>,
        prompt: Option<NamePrompt>,
    ) -> Requests {
        let reopened = prompt.clone().into_iter().flat_map(open);
        match result {
            Ok(path) => {
                let folder = path.parent().map(|folder| format!(" in {}", Name::of(folder)));
                let news = format!("Saved as {}{}", Name::of(&path), folder.unwrap_or_default());
                let requests = vec![
                    Request::Record(self.document.forget_draft()),
                    Request::Say(Tone::Good, news),
                ];
                self.document.note_saved(path);
                self.and_leave(requests)
            }
            Err(WriteError::Exists(path)) => {
                let text = format!("{} exists, and holds something else.", Name::of(&path));
                let overwrite =
                    callback(|this: &mut Self, _| this.write(path, Overwrite::Always, prompt));
                let question = Dialog::confirming("Overwrite it?", text, ("Overwrite", overwrite));
                reopened.chain(open(question)).collect()
            }
            Err(WriteError::Failed(error)) => {
                reopened.chain(refuse(format!("Not saved: {error}"))).collect()
            }
        }
    }

    /// After `requests`, goes where the player was going, if anywhere.
    fn and_leave(&mut self, mut requests: Requests) -> Requests {
        requests.extend(self.leaving.take().map(|leaving| match leaving {
            Leaving::Back => Request::Close,
            Leaving::Quit => Request::Quit(None),
        }));
        requests
    }
}

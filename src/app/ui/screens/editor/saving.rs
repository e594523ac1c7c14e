//! Saving a level and leaving the editor, with the questions that keep work from being lost.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Editor;
use crate::app::files::{self, FileError, IfExists};
use crate::app::model::content::Content;
use crate::app::model::content::folder::has_level_name;
use crate::app::model::content::pack::{MOST_LEVELS, Pack};
use crate::app::model::progress::{Change, Draft};
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Answer, Request, Requests, Screen, refuse};
use crate::app::ui::screens::dialog::Dialog;
use crate::app::ui::screens::prompt::NamePrompt;
use crate::app::ui::widgets::words::Tone;
use crate::pipes::{Board, Grid, level};

/// Whether a file that is there already may be replaced without asking.
#[derive(Clone, Copy)]
pub enum Overwrite {
    Never,
    /// The level's own file, unless something else has changed it since it was read.
    IfItHolds(Grid),
    Always,
}

#[derive(Clone, Copy)]
pub enum Leaving {
    Back,
    Quit,
}

impl Leaving {
    const fn request(self) -> Request {
        match self {
            Self::Back => Request::Close,
            Self::Quit => Request::Quit(None),
        }
    }
}

impl Editor {
    pub(super) fn leave(&mut self, leaving: Leaving) -> Requests {
        if !self.has_unsaved_work() {
            return vec![leaving.request()];
        }
        self.leaving = Some(leaving);
        let answers = [
            ("Save", Answer::SaveFirst),
            ("Keep draft", Answer::KeepDraft),
            ("Discard", Answer::Discard),
        ];
        vec![Request::show(Dialog::asking(
            "Unsaved work",
            "This drawing is not saved as a level.".to_owned(),
            &answers,
        ))]
    }

    pub(super) fn save(&self, context: &Context) -> Requests {
        match &self.file {
            Some(file) => self.write(file.clone(), Overwrite::IfItHolds(self.base)),
            None => self.ask_for_name(context),
        }
    }

    pub(super) fn ask_for_name(&self, context: &Context) -> Requests {
        let folder = self.folder(context);
        let mut names = (1..=u32::MAX).map(|number| format!("level{number}.txt"));
        let suggestion = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
        self.with_board(|_| vec![Request::show(NamePrompt::new(Name::of(&folder), suggestion))])
    }

    pub(super) fn answered(&mut self, answer: Answer, context: &Context) -> Requests {
        match answer {
            Answer::SaveFirst => self.save(context),
            Answer::KeepDraft => self.leaving.take().map(Leaving::request).into_iter().collect(),
            Answer::Discard => [self.forget_draft()]
                .into_iter()
                .chain(self.leaving.take().map(Leaving::request))
                .collect(),
            Answer::FileName(name) => match named(&self.folder(context), name.trim()) {
                Some(path) if self.file.as_ref() == Some(&path) => self.save(context),
                Some(path) => self.write(path, Overwrite::Never),
                None => refuse("Not saved: the name must not be empty, or start with a dot"),
            },
            Answer::FileExists(path) => {
                let text = format!("{} exists, and holds something else.", Name::of(&path));
                vec![Request::show(Dialog::confirming(
                    "Overwrite it?",
                    text,
                    ("Overwrite", Answer::Overwrite(path)),
                ))]
            }
            Answer::Overwrite(path) => self.write(path, Overwrite::Always),
            Answer::NotWritten(error) => refuse(format!("Not saved: {error}")),
            Answer::Written(path) => {
                let folder = path
                    .parent()
                    .map(Name::of)
                    .map(|name| format!(" in {name}"))
                    .unwrap_or_default();
                let news = format!("Saved as {}{folder}", Name::of(&path));
                let requests = [self.forget_draft(), Request::Say(Tone::Good, news)];
                (self.file, self.base) = (Some(path), self.drawing().0);
                requests.into_iter().chain(self.leaving.take().map(Leaving::request)).collect()
            }
            Answer::Perform(_) | Answer::NewGame | Answer::ResetProgress | Answer::Par(_) => {
                Vec::new()
            }
        }
    }

    fn write(&self, path: PathBuf, overwrite: Overwrite) -> Requests {
        self.with_board(|board| vec![Request::WriteLevel(path, board, overwrite)])
    }

    fn forget_draft(&self) -> Request {
        Request::Record(Change::Drew(Draft { drawing: self.base, ..self.draft() }))
    }

    /// Beside the level's file; else among the player's levels; else in the working folder.
    fn folder(&self, context: &Context) -> PathBuf {
        let own = self.file.as_deref().and_then(Path::parent).map(Path::to_owned);
        own.or_else(|| context.my_levels())
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default()
    }
}

/// The path for a typed name, which gets `.txt` unless a pack would find it as it is.
fn named(folder: &Path, name: &str) -> Option<PathBuf> {
    let paths = [folder.join(name), folder.join(format!("{name}.txt"))];
    paths.into_iter().find(|path| !name.is_empty() && has_level_name(path))
}

/// Carries out the request to write a level.
pub fn write_level(
    path: PathBuf,
    board: &Board,
    overwrite: Overwrite,
    context: &Context,
) -> Answer {
    if let Some(folder) = context.my_levels().filter(|folder| path.parent() == Some(folder)) {
        if !path.exists() && Pack::load(&folder).is_ok_and(|pack| pack.levels.len() == MOST_LEVELS)
        {
            let cause = format!("holds {MOST_LEVELS} levels, the most that a pack may have");
            return Answer::NotWritten(FileError::new(&folder, cause));
        }
        // If this fails, so does the writing, which says why.
        let _ = fs::create_dir_all(folder);
    }
    let is_expected = match overwrite {
        Overwrite::Never => false,
        Overwrite::IfItHolds(base) => {
            matches!(Content::load(&path), Ok(Content::Level(held)) if *held.grid() == base)
        }
        Overwrite::Always => true,
    };
    let if_exists = if is_expected { IfExists::Replace } else { IfExists::Keep };
    match files::write_atomically(&path, level::write(board).as_bytes(), if_exists) {
        Ok(()) => Answer::Written(path.canonicalize().unwrap_or(path)),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Answer::FileExists(path),
        Err(error) => Answer::NotWritten(FileError::io(&path, &error)),
    }
}

//! A pack's levels in a list, to add to, title, reorder and export. Each change is written at once.

mod export;
mod view;

use std::path::PathBuf;

use super::dialog::Dialog;
use super::help::topics;
use super::prompt::{Prompt, Question};
use super::{editor, level};
use crate::app::model::challenge::Challenge;
use crate::app::model::code::Code;
use crate::app::model::drawing::{AnyDrawing, StackDrawing, TileDrawing};
use crate::app::model::job::Job;
use crate::app::model::outline::{Entry, Outline, PackEdit, PackForm};
use crate::app::model::pack::LevelIndex;
use crate::app::model::progress::{Draft, Place, Role};
use crate::app::settings::action::{Action, Scope};
use crate::app::text::{FileError, Name, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, FileRequest, Input, Pending, Properties, Request, Requests, Screen, Title, callback,
    close_and, open, refuse, then,
};
use crate::app::ui::theme::Tone;
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};

pub struct PackEditor {
    pack: Outline,
    chosen: LevelIndex,
    /// The pack may have changed on disk, and is read again at the next update.
    is_stale: bool,
}

impl PackEditor {
    pub fn open(pack: Outline, role: Role) -> Requests {
        let mut requests = vec![note(&pack, role)];
        requests.extend(open(Self { pack, chosen: LevelIndex::default(), is_stale: false }));
        requests
    }

    /// Over a screen of type `S`. Looking makes nobody its author; a change does.
    pub fn read<S: Screen>(path: PathBuf) -> Requests {
        let opening = |_: &mut S, pack: Result<Outline, FileError>, _: &Context| {
            pack.map_or_else(refuse, |pack| Self::open(pack, Role::Player))
        };
        vec![Request::File(FileRequest::ReadOutline(path, then(opening)))]
    }

    fn entry(&self) -> Option<&Entry> {
        self.pack.entries.get(self.chosen.0)
    }

    fn noun(&self) -> &'static str {
        self.pack.first().map_or("level", Code::noun)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = LevelIndex(index.min(self.pack.entries.len().saturating_sub(1)));
    }

    /// Goes on with `pack` as it now is on disk.
    fn show(&mut self, pack: Outline, chosen: LevelIndex) -> Requests {
        let changed = (pack != self.pack).then(|| note(&pack, Role::Author));
        self.pack = pack;
        self.choose(chosen.0);
        changed.into_iter().collect()
    }

    fn change(&self, edit: PackEdit, then_chosen: LevelIndex) -> Requests {
        let done = then(move |this: &mut Self, pack: Result<Outline, FileError>, _| {
            this.is_stale = pack.is_err();
            pack.map_or_else(
                |why| refuse(format!("Not changed: {why}")),
                |it| this.show(it, then_chosen),
            )
        });
        vec![Request::File(FileRequest::EditPack(self.pack.clone().into(), edit, done))]
    }

    /// At the edge of a chapter it first changes only chapter, so that its neighbour keeps its own.
    fn move_past(&self, neighbour: LevelIndex) -> Requests {
        let [own, other] = [self.chosen, neighbour].map(|it| &self.pack.entries[it.0].chapter);
        if own == other || self.pack.chapter_of_only(self.chosen).is_some() {
            return self.change(PackEdit::Swap(self.chosen, neighbour), neighbour);
        }
        let news = other.as_ref().map(|name| Request::Say(Tone::Good, format!("Now in {name}")));
        news.into_iter()
            .chain(self.change(PackEdit::Join(self.chosen, neighbour), self.chosen))
            .collect()
    }

    fn draw_in_editor(&mut self, place: Place, drawing: AnyDrawing, context: &Context) -> Requests {
        self.is_stale = true;
        editor::open(&Draft::unchanged(Some(place), drawing), context)
    }

    fn add(&mut self, context: &Context) -> Requests {
        let begin = |this: &mut Self, blank: AnyDrawing, context: &Context| {
            this.draw_in_editor(Place::EndOfPack(this.pack.path.clone()), blank, context)
        };
        match (self.pack.check_room(), self.pack.first()) {
            (Err(why), _) => refuse(why),
            (Ok(()), Some(first)) => begin(self, AnyDrawing::from(first).blanked(), context),
            (Ok(()), None) => {
                let games: [(_, AnyDrawing); 2] = [
                    ("Roll the Ball", TileDrawing::default().into()),
                    ("Push and Pop", StackDrawing::default().into()),
                ];
                let answers = games
                    .map(|(game, blank)| (game, callback(move |this, it| begin(this, blank, it))));
                open(Dialog::asking("Which game?", "A pack is of one game.", answers.into()))
            }
        }
    }

    fn rename(&self) -> Requests {
        if self.pack.form == PackForm::Folder {
            return refuse("A folder goes by its own name; a pack file can be given one");
        }
        let (heading, advice) =
            ("Name the pack".into(), "Its file keeps the name that it has.".into());
        let question =
            Question { heading, advice, suggestion: self.pack.name.to_string(), button: "Rename" };
        Prompt::ask(question, |this: &mut Self, prompt, _| match prompt.text() {
            "" => prompt.again("A pack needs a name"),
            name => this.change(PackEdit::Rename(name.to_owned()), this.chosen),
        })
    }

    fn retitle(&self, entry: &Entry) -> Requests {
        let question = Question {
            heading: format!("Title of {} {}", self.noun(), self.chosen),
            advice: "Players see it above the board.".into(),
            suggestion: entry.title.as_ref().map(Name::to_string).unwrap_or_default(),
            button: "Save",
        };
        Prompt::ask(question, |this: &mut Self, prompt, _| {
            this.change(PackEdit::Retitle(this.chosen, prompt.text().to_owned()), this.chosen)
        })
    }

    fn ask_to_delete(&self, entry: &Entry) -> Requests {
        let what = match (self.pack.form, &entry.title) {
            (PackForm::Folder, _) => format!("The file {}", Name::of(&entry.path)),
            (PackForm::File, Some(title)) => title.to_string(),
            (PackForm::File, None) => format!("Number {}", self.chosen),
        };
        let chapter = self.pack.chapter_of_only(self.chosen);
        let also =
            chapter.map(|name| format!(", and so will its chapter, {name}")).unwrap_or_default();
        let delete =
            callback(|this: &mut Self, _| this.change(PackEdit::Delete(this.chosen), this.chosen));
        open(Dialog::confirming(
            "Delete it?",
            format!("{what} will be gone for good{also}."),
            ("Delete", delete),
        ))
    }

    fn act_on(&mut self, entry: &Entry, action: Action, context: &Context) -> Requests {
        let (index, next) = (self.chosen, LevelIndex(self.chosen.0 + 1));
        match (action, &entry.start) {
            (Action::MoveUp, _) => index
                .0
                .checked_sub(1)
                .map(LevelIndex)
                .map_or_else(|| refuse("It is first already"), |previous| self.move_past(previous)),
            (Action::MoveDown, _) if next.0 == self.pack.entries.len() => {
                refuse("It is last already")
            }
            (Action::MoveDown, _) => self.move_past(next),
            (Action::Duplicate, _) => self.change(PackEdit::Duplicate(index), next),
            (Action::Erase, _) => self.ask_to_delete(entry),
            (Action::Export, _) => export::ask(),
            (Action::Choose | Action::PickUp | Action::PlayTest | Action::Title, Err(why)) => {
                refuse(why)
            }
            (Action::Title, Ok(_)) => self.retitle(entry),
            (Action::Choose | Action::PickUp, Ok(code)) => {
                self.draw_in_editor(self.pack.place(index), code.into(), context)
            }
            (Action::PlayTest, Ok(Code::Level(board))) => level::play_test(*board, context),
            (Action::PlayTest, Ok(Code::Puzzle(puzzle))) => {
                level::play_test((**puzzle).clone(), context)
            }
            _ => Vec::new(),
        }
    }
}

fn note(pack: &Outline, role: Role) -> Request {
    Request::Record(pack.opened_as(role))
}

fn search(entry: &Entry, context: &Context) -> Option<Job> {
    match entry.start.as_ref().ok()? {
        Code::Level(board) => board.search(&context.verdicts),
        Code::Puzzle(puzzle) => puzzle.search(&context.verdicts),
    }
}

impl Screen for PackEditor {
    fn properties(&self, _: &Context) -> Properties {
        let (scope, least_size) = (Scope::PackEditor, view::LEAST_SIZE);
        Properties { scope, help: Some(&topics::PACKS), least_size, ..Properties::PAGE }
    }

    fn chrome(&self, _: &Context) -> Chrome {
        let has_levels = self.entry().is_some();
        let mut hints = vec![
            KeyHint::group(&[Action::Up, Action::Down], "move", Rank::High).when(has_levels),
            KeyHint::new(Action::Choose, if has_levels { "edit" } else { "add" }, Rank::High),
        ];
        hints.extend(
            view::TOOLS.map(|(action, label)| KeyHint::new(action, label, Rank::Unavailable)),
        );
        let aside = counted(self.pack.entries.len(), self.noun());
        Chrome::new(Title::new("Pack editor", &self.pack.name, aside), hints)
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        self.draw_all(surface, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let action = match input {
            Input::Action(action) => action,
            Input::Item(index) if index == self.chosen.0 => Action::Choose,
            Input::Item(index) | Input::Pointed(index) => {
                self.choose(index);
                return Vec::new();
            }
            _ => return Vec::new(),
        };
        match (action, self.entry().cloned()) {
            (Action::Up, _) => self.choose(self.chosen.0.saturating_sub(1)),
            (Action::Down, _) => self.choose(self.chosen.0 + 1),
            (Action::Left | Action::Right, _) => {}
            (Action::Back, _) => return vec![Request::Close],
            (Action::Rename, _) => return self.rename(),
            (Action::Add, _) | (Action::Choose | Action::PickUp, None) => return self.add(context),
            (_, Some(entry)) => return self.act_on(&entry, action, context),
            (_, None) => return refuse("Add a level or a puzzle first"),
        }
        Vec::new()
    }

    fn update(&mut self, _: &Context) -> Requests {
        if !std::mem::take(&mut self.is_stale) {
            return Vec::new();
        }
        let reread = then(|this: &mut Self, pack: Result<Outline, FileError>, _| match pack {
            Ok(pack) => {
                let added =
                    pack.entries.iter().rposition(|new| !this.pack.paths().contains(&&*new.path));
                this.show(pack, added.map_or(this.chosen, LevelIndex))
            }
            Err(why) => close_and(refuse(why)),
        });
        vec![Request::File(FileRequest::ReadOutline(self.pack.path.clone(), reread))]
    }

    fn pending(&self, context: &Context) -> Pending {
        let shown = self.pack.entries[self.visible(context)].iter();
        let job = self.entry().into_iter().chain(shown).find_map(|entry| search(entry, context));
        Pending { jobs: job.into_iter().collect(), redraw_in: None }
    }
}

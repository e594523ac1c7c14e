//! A pack's levels in a list, to add to, title, reorder and export. Each change is written at once,
//! and can be undone.

mod export;
mod view;

use std::path::PathBuf;

use super::editor;
use crate::app::model::analysis::Job;
use crate::app::model::authoring::{PackChange, PackEdit, WriteError};
use crate::app::model::content::{
    AnyDrawing, Chapter, LevelIndex, Pack, PackForm, PackLevel, StackDrawing, TileDrawing,
};
use crate::app::model::progress::{Change, Draft, Place, Role};
use crate::app::settings::{Action, Scope};
use crate::app::text::{FileError, Name, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, FileRequest, Input, Launch, Pending, Properties, Request, Requests, Screen, Title,
    callback, close_and, launch, open, record, refuse, then, then_anywhere,
};
use crate::app::ui::screens::dialogs::{Dialog, Prompt, Question, topics};
use crate::app::ui::theme::Tone;
use crate::app::ui::widgets::{KeyHint, Rank, Surface};

pub struct PackEditor {
    pack: Pack,
    chosen: LevelIndex,
    /// The changes that undo and redo would make, the next one last.
    undo: Vec<PackChange>,
    redo: Vec<PackChange>,
}

/// How a change came to be made.
#[derive(Clone, Copy)]
enum Cause {
    Edit,
    Undo,
    Redo,
}

impl PackEditor {
    pub fn open(pack: Pack, role: Role) -> Requests {
        let mut requests = record([Change::opened(&pack, role)]);
        let (chosen, undo, redo) = Default::default();
        requests.extend(open(Self { pack, chosen, undo, redo }));
        requests
    }

    /// Looking makes nobody its author; a change does.
    pub fn read(path: PathBuf) -> Requests {
        let opening = |pack: Result<Pack, FileError>, _: &Context| {
            pack.map_or_else(refuse, |it| Self::open(it, Role::Player))
        };
        vec![Request::File(FileRequest::ReadPackToEdit(path, then_anywhere(opening)))]
    }

    fn level(&self) -> Option<&PackLevel> {
        self.pack.levels.get(self.chosen.0)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = LevelIndex(index.min(self.pack.levels.len().saturating_sub(1)));
    }

    /// Reads the pack again. `changes` are those that this editor has just made to it.
    fn reread(&self, changes: Vec<PackChange>) -> Requests {
        let show = then(move |this: &mut Self, pack: Result<Pack, FileError>, context| {
            this.pack = match pack {
                Ok(pack) => pack,
                Err(why) => return close_and(refuse(why)),
            };
            let Some(last) = changes.last() else {
                this.choose(this.chosen.0);
                return Vec::new();
            };
            this.choose(last.focus(&this.pack).unwrap_or(this.chosen).0);
            let drafts = last.move_drafts(&this.pack, &context.progress.drafts);
            record(drafts.into_iter().chain([Change::opened(&this.pack, Role::Author)]))
        });
        vec![Request::File(FileRequest::ReadPackToEdit(self.pack.path.clone(), show))]
    }

    fn changed(&mut self, mut changes: Vec<PackChange>, cause: Cause) -> Requests {
        changes.retain(|change| change.is_in(&self.pack));
        let reversals = changes.iter().cloned().map(PackChange::reversed);
        match cause {
            Cause::Undo => self.redo.extend(reversals),
            Cause::Redo => self.undo.extend(reversals),
            Cause::Edit if changes.is_empty() => {}
            Cause::Edit => {
                self.redo.clear();
                self.undo.extend(reversals);
            }
        }
        self.reread(changes)
    }

    /// `news` is said if it works.
    fn edit(&self, edit: PackEdit, news: Option<String>) -> Requests {
        let done =
            then(|this: &mut Self, change: Result<PackChange, WriteError>, _| match change {
                Ok(change) => good_news(news, this.changed(vec![change], Cause::Edit)),
                Err(why) => this.not_changed(&why),
            });
        vec![Request::File(FileRequest::EditPack(self.pack.clone().into(), edit, done))]
    }

    fn not_changed(&self, why: &WriteError) -> Requests {
        refuse(format!("Not changed: {why}")).into_iter().chain(self.reread(Vec::new())).collect()
    }

    const fn steps(&mut self, cause: Cause) -> &mut Vec<PackChange> {
        if matches!(cause, Cause::Undo) { &mut self.undo } else { &mut self.redo }
    }

    /// Undoes or redoes the last change.
    fn travel(&mut self, cause: Cause) -> Requests {
        let (none, news) = match cause {
            Cause::Undo => ("Nothing to undo", "Undone"),
            _ => ("Nothing to redo", "Redone"),
        };
        let Some(step) = self.steps(cause).pop() else { return refuse(none) };
        let request = Box::new(step.clone());
        let done = then(move |this: &mut Self, result: Result<(), WriteError>, _| match result {
            Ok(()) => good_news(Some(news.to_owned()), this.changed(vec![step], cause)),
            Err(why) => {
                // A file that was changed elsewhere must not bar the way to the other steps.
                if !matches!(why, WriteError::InTheWay(_)) {
                    this.steps(cause).push(step);
                }
                this.not_changed(&why)
            }
        });
        vec![Request::File(FileRequest::ChangePack(request, done))]
    }

    fn step(&self, by: isize, at_the_end: &str) -> Requests {
        match self.pack.step(self.chosen, by) {
            _ if self.pack.form == PackForm::Folder => export::offer_pack_file(&self.pack),
            Some(edit @ PackEdit::ToChapter(_, chapter)) => {
                let Chapter { name, number, .. } = &self.pack.chapters[chapter.0];
                let name =
                    name.as_ref().map_or_else(|| format!("chapter {number}"), Name::to_string);
                self.edit(edit, Some(format!("Now in {name}")))
            }
            Some(edit) => self.edit(edit, None),
            None => refuse(at_the_end),
        }
    }

    /// Whether `action` would write over a file whose letters could not be decoded.
    fn would_lose_letters(&self, action: Action) -> bool {
        use Action::{
            Add, Choose, Duplicate, Erase, Export, MoveDown, MoveUp, PickUp, Rename, Title,
        };
        let is_undecoded = |path| self.pack.undecoded.contains(path);
        match self.pack.form {
            PackForm::File => {
                let writes = [
                    Add, Choose, Duplicate, Erase, Export, MoveDown, MoveUp, PickUp, Rename, Title,
                ];
                is_undecoded(&self.pack.path) && writes.contains(&action)
            }
            PackForm::Folder if action == Export => !self.pack.to_retype().is_empty(),
            PackForm::Folder => {
                action == Title && self.level().is_some_and(|it| is_undecoded(&it.path))
            }
        }
    }

    fn draw_in_editor(place: Place, drawing: AnyDrawing, context: &Context) -> Requests {
        let closed = then(|this: &mut Self, changes, _| this.changed(changes, Cause::Edit));
        editor::open_for(Some(closed), &Draft::unchanged(Some(place), drawing), context)
    }

    fn add(&mut self, context: &Context) -> Requests {
        let begin = |this: &mut Self, blank: AnyDrawing, context: &Context| {
            Self::draw_in_editor(Place::EndOfPack(this.pack.path.clone()), blank, context)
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
            name if name == this.pack.name.as_str() => Vec::new(),
            name => this.edit(PackEdit::Rename(name.to_owned()), None),
        })
    }

    fn retitle(&self, level: &PackLevel) -> Requests {
        let old = level.title.as_ref().map(Name::to_string).unwrap_or_default();
        let question = Question {
            heading: format!("Title of {} {}", self.pack.noun(), self.chosen),
            advice: "Players see it above the board.".into(),
            suggestion: old.clone(),
            button: "Save",
        };
        Prompt::ask(question, move |this: &mut Self, prompt, _| match prompt.text() {
            title if title == old => Vec::new(),
            title => this.edit(PackEdit::Retitle(this.chosen, title.to_owned()), None),
        })
    }

    fn ask_to_delete(&self, level: &PackLevel, context: &Context) -> Requests {
        let what = match (self.pack.form, &level.title) {
            (PackForm::Folder, _) => format!("The file {}", Name::of(&level.path)),
            (PackForm::File, Some(title)) => title.to_string(),
            (PackForm::File, None) => format!("Number {}", self.chosen),
        };
        let undo = context.config.keys.label(Action::Undo, Scope::PackEditor);
        let text =
            format!("{what} will be deleted.\nUntil you leave this editor, {undo} brings it back.");
        let delete = callback(|this: &mut Self, _| this.edit(PackEdit::Delete(this.chosen), None));
        open(Dialog::confirming("Delete it?", text, ("Delete", delete)))
    }

    fn act_on(&self, level: &PackLevel, action: Action, context: &Context) -> Requests {
        let index = self.chosen;
        match (action, &level.start) {
            (Action::MoveUp, _) => self.step(-1, "It is first already"),
            (Action::MoveDown, _) => self.step(1, "It is last already"),
            (Action::Duplicate, _) => self.edit(PackEdit::Duplicate(index), None),
            (Action::Erase, _) => self.ask_to_delete(level, context),
            (Action::Export, _) => export::ask(&self.pack),
            (Action::Choose | Action::PickUp | Action::PlayTest | Action::Title, Err(why)) => {
                refuse(why)
            }
            (Action::Title, Ok(_)) => self.retitle(level),
            (Action::Choose | Action::PickUp, Ok(code)) => {
                Self::draw_in_editor(Place::in_pack(&self.pack, index), code.into(), context)
            }
            (Action::PlayTest, Ok(start)) => launch(Launch::PlayTest(start.clone())),
            _ => Vec::new(),
        }
    }
}

fn good_news(news: Option<String>, requests: Requests) -> Requests {
    news.map(|news| Request::Say(Tone::Good, news)).into_iter().chain(requests).collect()
}

fn search(level: &PackLevel, context: &Context) -> Option<Job> {
    level.start.as_ref().ok()?.search(&context.analysis)
}

impl Screen for PackEditor {
    fn properties(&self, _: &Context) -> Properties {
        let (scope, least_size) = (Scope::PackEditor, view::LEAST_SIZE);
        Properties { scope, help: Some(&topics::PACKS), least_size, ..Properties::PAGE }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let has_levels = self.level().is_some();
        let mut hints = vec![
            KeyHint::group(&[Action::Up, Action::Down], "move", Rank::High).when(has_levels),
            KeyHint::new(Action::Choose, if has_levels { "edit" } else { "add" }, Rank::High),
            KeyHint::new(Action::Undo, "undo", Rank::High).when(!self.undo.is_empty()),
            KeyHint::new(Action::Redo, "redo", Rank::High).when(!self.redo.is_empty()),
        ];
        hints.extend(
            view::TOOLS.map(|(action, label)| KeyHint::new(action, label, Rank::Unavailable)),
        );
        let aside = counted(self.pack.levels.len(), self.pack.noun());
        let status = export::retyping_advice(&self.pack).map(|it| context.theme.gold(it).into());
        Chrome { status, ..Chrome::new(Title::new("Pack editor", &self.pack.name, aside), hints) }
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
        match (action, self.level().cloned()) {
            (Action::Up, _) => self.choose(self.chosen.0.saturating_sub(1)),
            (Action::Down, _) => self.choose(self.chosen.0 + 1),
            (Action::Left | Action::Right, _) => {}
            (Action::Back, _) => return vec![Request::Close],
            (Action::Undo, _) => return self.travel(Cause::Undo),
            (Action::Redo, _) => return self.travel(Cause::Redo),
            _ if self.would_lose_letters(action) => return export::offer_utf8_copy(&self.pack),
            (Action::Rename, _) => return self.rename(),
            (Action::Add, _) | (Action::Choose | Action::PickUp, None) => return self.add(context),
            (_, Some(level)) => return self.act_on(&level, action, context),
            (_, None) => return refuse("Add a level or a puzzle first"),
        }
        Vec::new()
    }

    fn pending(&self, context: &Context) -> Pending {
        let shown = self.pack.levels[self.visible(context)].iter();
        let job = self.level().into_iter().chain(shown).find_map(|level| search(level, context));
        Pending { jobs: job.into_iter().collect(), redraw_in: None }
    }
}

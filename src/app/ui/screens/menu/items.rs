//! What each page of the menu offers, and where each item leads.

use super::Menu;
use super::saved::{Saved, SavedKind};
use crate::app::model::campaign::campaign;
use crate::app::model::lists::{self, Bundled, QuestionList};
use crate::app::model::mode::Mode;
use crate::app::model::pack::LevelIndex;
use crate::app::model::progress::Change;
use crate::app::model::session::Grade;
use crate::app::text::{FileError, capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{FileRequest, Request, Requests, Topic, open, refuse, then};
use crate::app::ui::screens::editor::Editor;
use crate::app::ui::screens::help::topics;
use crate::app::ui::screens::picker::Picker;
use crate::app::ui::screens::pipes::{self, Loading, PipesScreen};
use crate::app::ui::screens::push_pop::{self, CoachShow, PushPopScreen};
use crate::app::ui::screens::records::Records;
use crate::pipes::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    PushPop,
    Lists(Mode),
    CoachLists,
    Pipes,
    Sizes,
    Difficulties(Size),
    Daily,
    Saved(SavedKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Continue,
    Page(Page),
    /// `None` for a random list.
    Play(Mode, Option<&'static Bundled>),
    Watch(Option<&'static Bundled>),
    NextLevel,
    Levels,
    Endless(Grade),
    MyLevels,
    Editor,
    DailySprint,
    DailyLevel,
    Records,
    Theme,
    Quit,
    Saved(SavedKind, usize),
    Back,
}

impl Page {
    /// Never empty.
    pub(super) fn items(self, context: &Context) -> Vec<Item> {
        match self {
            Self::Main => {
                let resume = context.progress.games.first().map(|_| Item::Continue);
                let games = [Self::PushPop, Self::Pipes, Self::Daily].map(Item::Page);
                resume
                    .into_iter()
                    .chain(games)
                    .chain([Item::Records, Item::Theme, Item::Quit])
                    .collect()
            }
            Self::PushPop => {
                let modes = [Mode::Classic(context.config.rules), Mode::Sprint].map(Self::Lists);
                let finished =
                    context.progress.finished.first().map(|_| Self::Saved(SavedKind::Finished));
                modes
                    .into_iter()
                    .chain([Self::CoachLists])
                    .chain(finished)
                    .map(Item::Page)
                    .collect()
            }
            Self::Lists(mode) => {
                let mut lists: Vec<_> = lists::ALL.iter().map(Some).collect();
                lists.insert(if mode.is_sprint() { 0 } else { lists.len() }, None);
                lists.into_iter().map(|list| Item::Play(mode, list)).collect()
            }
            Self::CoachLists => {
                [None].into_iter().chain(lists::ALL.iter().map(Some)).map(Item::Watch).collect()
            }
            Self::Pipes => vec![
                Item::NextLevel,
                Item::Levels,
                Item::Page(Self::Sizes),
                Item::MyLevels,
                Item::Editor,
            ],
            Self::Sizes => Size::all().map(Self::Difficulties).map(Item::Page).collect(),
            Self::Difficulties(size) => {
                Grade::all().filter(|grade| grade.size == size).map(Item::Endless).collect()
            }
            Self::Daily => vec![Item::DailySprint, Item::DailyLevel],
            Self::Saved(kind) => {
                let saved = (0..kind.all(context).count()).map(|index| Item::Saved(kind, index));
                saved.chain([Item::Back]).collect()
            }
        }
    }

    pub(super) fn heading(self) -> String {
        match self {
            Self::Main => String::new(),
            Self::Lists(_) | Self::CoachLists => format!("{}: choose a list", self.label()),
            Self::Sizes => "Endless: choose a size".to_owned(),
            Self::Difficulties(size) => format!("Endless {size}: choose a difficulty"),
            Self::PushPop | Self::Pipes | Self::Daily | Self::Saved(_) => self.label(),
        }
    }

    pub(super) const fn topic(self) -> &'static Topic {
        match self {
            Self::Main | Self::Daily | Self::Saved(_) => &topics::OVERVIEW,
            Self::PushPop | Self::Lists(_) | Self::CoachLists => &topics::PUSH_POP,
            Self::Pipes | Self::Sizes | Self::Difficulties(_) => &topics::PIPES,
        }
    }

    fn label(self) -> String {
        let label = match self {
            Self::Main => "Menu",
            Self::PushPop => push_pop::NAME,
            Self::Lists(mode) => mode.label(),
            Self::CoachLists => "Watch the coach",
            Self::Pipes => pipes::NAME,
            Self::Sizes => "Endless",
            Self::Difficulties(size) => return size.to_string(),
            Self::Daily => "Daily",
            Self::Saved(kind) => kind.heading(),
        };
        label.to_owned()
    }
}

/// The campaign's first unsolved level; its last, once all are solved.
pub fn next_level(context: &Context) -> LevelIndex {
    let campaign = campaign();
    context.unlocks(&campaign).first_open().unwrap_or(LevelIndex(campaign.levels.len() - 1))
}

impl Item {
    pub(super) fn label(self, context: &Context) -> String {
        let streak = context.progress.days.streak(context.today);
        let label = match self {
            Self::Continue => "Continue",
            Self::Page(Page::Daily) if streak > 0 => {
                return format!("Daily: {}", counted(streak, "day"));
            }
            Self::Page(page) => return page.label(),
            Self::Play(_, Some(list)) | Self::Watch(Some(list)) => {
                return format!("{} {}", list.file.trim_end_matches(".txt"), list.title);
            }
            Self::Play(_, None) | Self::Watch(None) => "Random list",
            Self::NextLevel => return format!("Play level {}", next_level(context)),
            Self::Levels => "Choose a level",
            Self::Endless(grade) => return capitalised(grade.difficulty),
            Self::MyLevels => "My levels",
            Self::Editor => "Level editor",
            Self::DailySprint => "Today's sprint",
            Self::DailyLevel => "Today's level",
            Self::Records => "Records",
            Self::Theme => return format!("Theme: {}", context.theme.name()),
            Self::Quit => "Quit",
            Self::Saved(..) => return self.saved(context).map(|it| it.label()).unwrap_or_default(),
            Self::Back => "Back",
        };
        label.to_owned()
    }

    pub(super) fn saved(self, context: &Context) -> Option<Saved> {
        match self {
            Self::Continue => SavedKind::Unfinished.nth(0, context),
            Self::Saved(kind, index) => kind.nth(index, context),
            _ => None,
        }
    }

    /// The page of all the work whose latest it opens.
    pub(super) fn more(self, context: &Context) -> Option<SavedKind> {
        let kind = match self {
            Self::Continue => SavedKind::Unfinished,
            Self::Editor => SavedKind::Draft,
            _ => return None,
        };
        kind.nth(0, context).and(Some(kind))
    }

    pub(super) fn choose(self, context: &Context) -> Requests {
        match self {
            Self::Continue | Self::Saved(..) => {
                self.saved(context).map_or_else(Vec::new, |it| it.open(context))
            }
            Self::Back => vec![Request::Close],
            Self::Page(page) => open(Menu::new(page)),
            Self::Play(mode, bundled) => list(bundled, context)
                .map_or_else(refuse, |list| PushPopScreen::open(list, mode, context)),
            Self::Watch(bundled) => list(bundled, context).map_or_else(refuse, |list| {
                let game = Mode::Classic(context.config.rules).start(list.questions);
                CoachShow::open(game, list.name, context)
            }),
            // With the picker beneath it, going back shows how far the player has come.
            Self::NextLevel => {
                let level = PipesScreen::in_pack(campaign(), next_level(context), context);
                Picker::open(campaign()).into_iter().chain(level).collect()
            }
            Self::Levels => Picker::open(campaign()),
            Self::Endless(grade) => match context.progress.unfinished_endless(grade) {
                Some(unfinished) => Saved::Game(unfinished.clone()).open(context),
                None => Loading::endless(grade, context),
            },
            Self::MyLevels => {
                let pick = then(|_: &mut Menu, pack, _| match pack {
                    Some(pack) => Picker::open_read(pack),
                    None => refuse("You have no levels yet; make one in the level editor"),
                });
                vec![Request::File(FileRequest::ReadMyLevels(pick))]
            }
            Self::Editor => Editor::latest(context),
            Self::DailySprint => {
                PushPopScreen::open(QuestionList::daily(context.today), Mode::Daily, context)
            }
            Self::DailyLevel => Loading::daily(context.today),
            Self::Records => Records::open(context),
            Self::Theme => vec![Request::Record(Change::Theme(context.theme.name().next()))],
            Self::Quit => vec![Request::Quit(None)],
        }
    }
}

fn list(bundled: Option<&Bundled>, context: &Context) -> Result<QuestionList, FileError> {
    bundled.map_or_else(|| Ok(QuestionList::random(context.fresh_seed())), Bundled::open)
}

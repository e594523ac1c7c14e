//! What each page of the menu offers, and where each item leads.

use std::sync::Arc;

use super::Menu;
use crate::app::model::content::campaign::campaign;
use crate::app::model::content::lists::{self, Bundled};
use crate::app::model::content::pack::LevelIndex;
use crate::app::model::progress::Change;
use crate::app::model::session::{Grade, List, Mode, Origin, Session};
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Request, Requests, refuse};
use crate::app::ui::screens::help::Topic;
use crate::app::ui::screens::{Destination, push_pop};
use crate::pipes::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    PushPop,
    Lists(Purpose),
    Pipes,
    Sizes,
    Difficulties(Size),
    Daily,
}

/// What a question list is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Classic,
    Sprint,
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Continue,
    Page(Page),
    /// `None` for a random list.
    List(Purpose, Option<&'static Bundled>),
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
}

impl Purpose {
    pub const fn mode(self, context: &Context) -> Mode {
        match self {
            Self::Classic | Self::Watching => Mode::Classic(context.config.rules),
            Self::Sprint => Mode::Sprint,
        }
    }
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
            Self::PushPop => [Purpose::Classic, Purpose::Sprint, Purpose::Watching]
                .map(Self::Lists)
                .map(Item::Page)
                .into(),
            Self::Lists(purpose) => {
                let mut lists: Vec<_> = lists::ALL.iter().map(Some).collect();
                lists.insert(if purpose == Purpose::Classic { lists.len() } else { 0 }, None);
                lists.into_iter().map(|list| Item::List(purpose, list)).collect()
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
        }
    }

    pub(super) fn heading(self) -> String {
        match self {
            Self::Main => String::new(),
            Self::Lists(_) => format!("{}: choose a list", self.label()),
            Self::Sizes => "Endless: choose a size".to_owned(),
            Self::Difficulties(size) => format!("Endless {size}: choose a difficulty"),
            Self::PushPop | Self::Pipes | Self::Daily => self.label(),
        }
    }

    pub(super) const fn topic(self) -> Topic {
        match self {
            Self::Main | Self::Daily => Topic::Overview,
            Self::PushPop | Self::Lists(_) => Topic::PushPop,
            Self::Pipes | Self::Sizes | Self::Difficulties(_) => Topic::Pipes,
        }
    }

    fn label(self) -> String {
        let label = match self {
            Self::Main => "Menu",
            Self::PushPop => "Push and Pop",
            Self::Lists(Purpose::Classic) => "Classic",
            Self::Lists(Purpose::Sprint) => "Sprint",
            Self::Lists(Purpose::Watching) => "Watch the coach",
            Self::Pipes => "Roll the Ball",
            Self::Sizes => "Endless",
            Self::Difficulties(size) => return size.to_string(),
            Self::Daily => "Daily",
        };
        label.to_owned()
    }
}

/// The campaign's first unsolved level; its last, once all are solved.
pub fn next_level(context: &Context) -> LevelIndex {
    let campaign = campaign();
    context.frontier(&campaign).unwrap_or(LevelIndex(campaign.levels.len() - 1))
}

impl Item {
    pub(super) fn label(self, context: &Context) -> String {
        let days = &context.progress.days;
        let label = match self {
            Self::Continue => "Continue",
            Self::Page(Page::Daily) if !days.0.is_empty() && days.streak(context.today()) > 0 => {
                return format!("Daily: {}", counted(days.streak(context.today()), "day"));
            }
            Self::Page(page) => return page.label(),
            Self::List(_, Some(list)) => {
                return format!("{} {}", list.file.trim_end_matches(".txt"), list.title);
            }
            Self::List(_, None) => "Random list",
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
        };
        label.to_owned()
    }

    pub(super) fn choose(self, context: &Context) -> Requests {
        let destination = match self {
            Self::Continue => match context.progress.games.first() {
                Some(session) => Destination::Resume(session.clone()),
                None => return Vec::new(),
            },
            Self::Page(page) => return vec![Request::show(Menu::new(page))],
            Self::List(purpose, bundled) => {
                match bundled.map_or_else(|| Ok(List::random(context.fresh_seed())), Bundled::open)
                {
                    Ok(list) if purpose == Purpose::Watching => {
                        return vec![push_pop::coach_show(list, context.config.rules, context)];
                    }
                    Ok(list) => Destination::PushPop(list, purpose.mode(context)),
                    Err(error) => return refuse(error),
                }
            }
            // With the picker beneath it, going back shows how far the player has come.
            Self::NextLevel => {
                let level = Destination::Level(campaign(), next_level(context));
                return vec![Request::Open(Destination::Picker(campaign())), Request::Open(level)];
            }
            Self::Levels => Destination::Picker(campaign()),
            Self::Endless(grade) => {
                let is_of_grade = |game: &&Arc<Session>| matches!(&***game, Session::Pipes(level) if level.origin == Origin::Endless(grade));
                let unfinished = context.progress.games.iter().find(is_of_grade).cloned();
                unfinished.map_or(Destination::Endless(grade), Destination::Resume)
            }
            Self::MyLevels => match context.my_levels().filter(|folder| folder.is_dir()) {
                Some(folder) => Destination::Folder(folder),
                None => return refuse("You have no levels yet; make one in the level editor"),
            },
            Self::Editor => Destination::LatestDrawing,
            Self::DailySprint => {
                Destination::PushPop(List::daily(context.today()), Mode::Daily(context.today()))
            }
            Self::DailyLevel => Destination::DailyLevel,
            Self::Records => Destination::Records,
            Self::Theme => {
                return vec![Request::Record(Change::Theme(context.theme.name().next()))];
            }
            Self::Quit => return vec![Request::Quit(None)],
        };
        vec![Request::Open(destination)]
    }
}

//! What each page of the menu offers, and where each item leads.

pub mod training;

use self::training::TrainingPage;
use super::Menu;
use super::saved::{self, Saved, SavedKind};
use crate::app::model::analysis::Job;
use crate::app::model::content::{Bundled, Kind, LevelIndex, campaign, lists};
use crate::app::model::play::{Exercise, Mode, Part, QuestionList, daily};
use crate::app::model::progress::{Change, TrainingChange};
use crate::app::text::{FileError, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    FileRequest, Launch, Request, Requests, Topic, Viewing, launch, open, refuse, then,
};
use crate::app::ui::screens::browse::calendar::Calendar;
use crate::app::ui::screens::browse::picker::{self, Picker};
use crate::app::ui::screens::browse::records::Records;
use crate::app::ui::screens::dialogs::topics;
use crate::app::ui::screens::edit::editor;
use crate::push_pop::gauntlet::Stake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    PushPop,
    Lists(Mode),
    CoachLists,
    Stakes,
    Pipes,
    Training(TrainingPage),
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
    NextPuzzle,
    /// On a random list.
    Classic,
    /// The one that is under way. Otherwise the stakes, unless it is the player's first.
    Gauntlet,
    /// Always a new gauntlet.
    Stake(Stake),
    Puzzles,
    NextLevel,
    Levels,
    Twists,
    Train(Kind, Exercise),
    /// How hard the rated challenges are.
    Offset(Kind),
    TrainingRecords(Kind),
    MyLevels,
    Editor,
    PuzzleEditor,
    OpenPack,
    NewPack,
    Daily(Part),
    Calendar,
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
                let packs = Item::Page(Self::Saved(SavedKind::Pack));
                resume
                    .into_iter()
                    .chain(games)
                    .chain([Item::Records, packs, Item::Theme, Item::Quit])
                    .collect()
            }
            Self::PushPop => vec![
                Item::NextPuzzle,
                Item::Classic,
                Item::Page(Self::Lists(Mode::Sprint)),
                Item::Gauntlet,
                Item::Puzzles,
                TrainingPage::Exercises(Kind::Puzzle).item(),
                Item::PuzzleEditor,
            ],
            Self::Stakes => {
                let last =
                    context.progress.finished.iter().position(|it| it.as_gauntlet().is_some());
                let last = last.map(|index| Item::Saved(SavedKind::Finished, index));
                Stake::ALL.map(Item::Stake).into_iter().chain(last).collect()
            }
            Self::Lists(mode) => {
                let coach = mode.is_sprint().then_some(Item::Page(Self::CoachLists));
                every_list().map(|list| Item::Play(mode, list)).chain(coach).collect()
            }
            Self::CoachLists => every_list().map(Item::Watch).collect(),
            Self::Pipes => vec![
                Item::NextLevel,
                Item::Levels,
                Item::Twists,
                TrainingPage::Exercises(Kind::Level).item(),
                Item::MyLevels,
                Item::Editor,
            ],
            Self::Training(page) => page.items(),
            Self::Daily => Part::ALL.into_iter().map(Item::Daily).chain([Item::Calendar]).collect(),
            Self::Saved(kind) => {
                let saved = (0..kind.all(context).count()).map(|index| Item::Saved(kind, index));
                let last: &[_] = if kind == SavedKind::Pack {
                    &[Item::OpenPack, Item::NewPack]
                } else {
                    &[Item::Back]
                };
                saved.chain(last.iter().copied()).collect()
            }
        }
    }

    pub(super) fn heading(self) -> String {
        match self {
            Self::Main => String::new(),
            Self::Lists(_) | Self::CoachLists => format!("{}: choose a list", self.label()),
            Self::Stakes => "Gauntlet: choose a stake".to_owned(),
            Self::Training(page) => page.heading(),
            Self::PushPop | Self::Pipes | Self::Daily | Self::Saved(_) => self.label(),
        }
    }

    /// What the key that leads here from an item does, unless the page has nothing more to offer.
    pub(super) fn as_more(self, context: &Context) -> Option<&'static str> {
        match self {
            Self::Saved(SavedKind::Finished) => Some("finished games"),
            Self::Saved(SavedKind::Draft) => {
                SavedKind::Draft.nth(1, context).and(Some("all drafts"))
            }
            Self::Saved(kind) => kind.nth(1, context).and(Some("all saved games")),
            Self::Stakes => Some("choose a stake"),
            _ => Some("choose a list"),
        }
    }

    pub(super) const fn topic(self) -> &'static Topic {
        match self {
            Self::Saved(SavedKind::Pack) => &topics::PACKS,
            Self::Main | Self::Saved(_) => &topics::OVERVIEW,
            Self::Daily => &topics::DAILY,
            Self::PushPop | Self::Lists(Mode::Classic(_)) => &topics::PUSH_POP,
            Self::Lists(_) | Self::CoachLists => &topics::SPRINT,
            Self::Stakes => &topics::GAUNTLET,
            Self::Training(page) if page.has_twists() => &topics::TWISTS,
            Self::Training(_) => &topics::TRAINING,
            Self::Pipes => &topics::PIPES,
        }
    }

    fn label(self) -> String {
        let label = match self {
            Self::Main => "Menu",
            Self::PushPop => Kind::Puzzle.game(),
            Self::Lists(mode) => mode.label(),
            Self::CoachLists => "Watch the coach",
            Self::Stakes => "Gauntlet",
            Self::Pipes => Kind::Level.game(),
            Self::Training(page) => return page.label(),
            Self::Daily => "Daily",
            Self::Saved(kind) => kind.heading(),
        };
        label.to_owned()
    }
}

/// A random one first.
fn every_list() -> impl Iterator<Item = Option<&'static Bundled>> {
    [None].into_iter().chain(lists::ALL.iter().map(Some))
}

/// The campaign's first unsolved level; its last, once all are solved.
pub fn next_level(kind: Kind, context: &Context) -> LevelIndex {
    let campaign = campaign::first(kind);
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
                return format!("{} {}", list.short_name(), list.title);
            }
            Self::Play(_, None) | Self::Watch(None) => "Random list",
            Self::NextPuzzle => {
                return format!("Play puzzle {}", next_level(Kind::Puzzle, context));
            }
            Self::Classic => Mode::Classic(context.config.rules).label(),
            Self::Gauntlet => "Gauntlet",
            Self::Stake(stake) if stake > context.progress.gauntlets.highest_open() => {
                return format!("Stake {stake}: locked");
            }
            Self::Stake(stake) => return format!("Stake {stake}"),
            Self::Puzzles => "Choose a puzzle",
            Self::NextLevel => return format!("Play level {}", next_level(Kind::Level, context)),
            Self::Levels => "Choose a level",
            Self::Twists => "Twists",
            Self::Train(kind, exercise) => return training::label(kind, exercise),
            Self::Offset(kind) => {
                return format!("Difficulty: {}", context.progress.training(kind).offset);
            }
            Self::TrainingRecords(_) => "Your progress",
            Self::MyLevels => "My levels",
            Self::Editor => "Level editor",
            Self::PuzzleEditor => "Puzzle editor",
            Self::OpenPack => "Open a pack…",
            Self::NewPack => "New pack…",
            Self::Daily(part) => return format!("Today's {}", part.noun()),
            Self::Calendar => "Calendar",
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
            Self::Gauntlet => context
                .progress
                .games
                .iter()
                .find(|it| it.as_gauntlet().is_some())
                .cloned()
                .map(Saved::Game),
            Self::Saved(kind, index) => kind.nth(index, context),
            _ => None,
        }
    }

    /// The page of the other things that it could open.
    pub(super) fn more(self, context: &Context) -> Option<Page> {
        let kind = match self {
            Self::Classic => return Some(Page::Lists(Mode::Classic(context.config.rules))),
            Self::Gauntlet => return Some(Page::Stakes),
            Self::Continue => SavedKind::Unfinished,
            Self::Records => SavedKind::Finished,
            Self::Editor | Self::PuzzleEditor => SavedKind::Draft,
            _ => return None,
        };
        kind.nth(0, context).and(Some(Page::Saved(kind)))
    }

    /// The job that makes the challenge that it would open, while that is still to be done.
    pub(super) fn preparation(self, context: &Context) -> Option<Job> {
        let progress = &context.progress;
        match self {
            Self::Train(kind, exercise) if progress.suspended(kind, exercise).is_none() => {
                context.preparation(kind, exercise)
            }
            Self::Daily(part) => {
                let kind =
                    part.kind().filter(|&it| progress.played_daily(it, context.today).is_none())?;
                context.analysis.generated(daily::job(kind, context.today)).err()
            }
            _ => None,
        }
    }

    pub(super) fn choose(self, context: &Context) -> Requests {
        match self {
            Self::Continue | Self::Saved(..) => {
                self.saved(context).map_or_else(Vec::new, |it| it.open(context))
            }
            Self::Back => vec![Request::Close],
            Self::Page(page) => open(Menu::new(page)),
            Self::Play(mode, bundled) => {
                list(bundled, context).map_or_else(refuse, |list| launch(Launch::List(list, mode)))
            }
            Self::Watch(bundled) => list(bundled, context).map_or_else(refuse, |list| {
                launch(Launch::View(Viewing::Best, context.fresh_game(list, Mode::Sprint).into()))
            }),
            Self::NextPuzzle => play_on(Kind::Puzzle, context),
            Self::Classic => Self::Play(Mode::Classic(context.config.rules), None).choose(context),
            Self::Gauntlet => match self.saved(context) {
                Some(under_way) => under_way.open(context),
                None if context.progress.gauntlets.seeds.is_empty() => {
                    Self::Stake(Stake::FIRST).choose(context)
                }
                None => {
                    let highest = Self::Stake(context.progress.gauntlets.highest_open());
                    open(Menu { chosen: Some(highest), ..Menu::new(Page::Stakes) })
                }
            },
            Self::Stake(stake) if stake > context.progress.gauntlets.highest_open() => {
                refuse("A win at the stake before opens this one")
            }
            Self::Stake(stake) => launch(Launch::Gauntlet(None, stake)),
            Self::Puzzles => Picker::open(campaign::puzzles()),
            Self::NextLevel => play_on(Kind::Level, context),
            Self::Levels => Picker::open(campaign::levels()),
            Self::Twists => Picker::open(campaign::twists()),
            Self::Train(kind, exercise) => launch(Launch::Training(kind, exercise)),
            Self::Offset(kind) => {
                let offset = TrainingChange::Offset(context.progress.training(kind).offset.next());
                vec![Request::Record(Change::Training(kind, offset.into()))]
            }
            Self::TrainingRecords(kind) => Records::open_training(kind, context),
            Self::MyLevels => {
                let pick = then(|_: &mut Menu, pack, _| match pack {
                    Some(pack) => picker::open_read(pack),
                    None => refuse("You have no levels yet; make one in the level editor"),
                });
                vec![Request::File(FileRequest::ReadMyLevels(pick))]
            }
            Self::Editor => editor::latest_level(context),
            Self::PuzzleEditor => editor::latest_puzzle(context),
            Self::OpenPack => saved::ask_for_path(),
            Self::NewPack => saved::ask_for_name(),
            Self::Daily(part) => launch(Launch::Daily(part, context.today)),
            Self::Calendar => Calendar::open(context.today),
            Self::Records => Records::open(context),
            Self::Theme => vec![Request::Record(Change::Theme(context.theme.name().next()))],
            Self::Quit => vec![Request::Quit(None)],
        }
    }
}

/// With the picker beneath it, going back shows how far the player has come.
fn play_on(kind: Kind, context: &Context) -> Requests {
    let level = Launch::InPack(campaign::first(kind), next_level(kind, context));
    Picker::open(campaign::first(kind)).into_iter().chain(launch(level)).collect()
}

fn list(bundled: Option<&Bundled>, context: &Context) -> Result<QuestionList, FileError> {
    bundled.map_or_else(|| Ok(QuestionList::random(context.fresh_seed())), QuestionList::bundled)
}

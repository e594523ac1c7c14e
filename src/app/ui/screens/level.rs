//! What playing a level of Roll the Ball has in common with playing a puzzle: where it is played,
//! how it is saved, and what follows it.

mod loading;
mod opening;
mod result;

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
pub use loading::{Loading, endless};
pub use opening::{best_solve, in_pack, play_test, resume, single};
use ratatui::text::Line;

use super::celebration::{Celebration, Occasion};
use super::focus::Focus;
use super::review::{Reviewable, Viewing};
use super::share::ShareDialog;
use crate::app::model::autosave::Autosave;
use crate::app::model::challenge::Challenge;
use crate::app::model::job::{Job, JobOutput};
use crate::app::model::pack::{AnyPack, LevelIndex, Milestone, Pack};
use crate::app::model::progress::{Answer, Change, Recorded};
use crate::app::model::review::Reviewed;
use crate::app::model::session::{Assistance, LevelSession, Origin};
use crate::app::settings::action::{Action, Scope};
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Request, Requests, Title, close_and, record, refuse, say};
use crate::history::History;
use crate::seed::Seed;

/// What these screens need from a game.
pub trait Playable: Recorded + Reviewable + Reviewed<State = <Self as Challenge>::Game> {
    const GAME: &str;
    const SCOPE: Scope;
    /// Said while one is generated.
    const WAITING: &str;

    fn campaign() -> Arc<Pack<Self>>;

    fn later_campaign() -> Option<Arc<Pack<Self>>> {
        None
    }

    /// `None` for a pack of the other game.
    fn pack(pack: AnyPack) -> Option<Pack<Self>>;

    fn daily(date: Date) -> Job;

    fn endless(grade: Self::Grade, seed: Seed) -> Job;

    /// The start and the par that one of those two jobs has come to.
    fn generated(output: JobOutput) -> Result<(Self, Self::Par), String>;

    fn open(level: LevelInPlay<Self>, context: &Context) -> Requests;
}

/// The campaign that has `start`, if any does.
pub fn campaign_with<C: Playable>(start: &C) -> Option<Arc<Pack<C>>> {
    let has_it = |pack: &Arc<Pack<C>>| pack.find(start).is_some();
    Some(C::campaign()).filter(has_it).or_else(|| C::later_campaign().filter(has_it))
}

/// `opening` shows the answer to `start`, unless it is a refusal.
pub fn showing_answer<C: Playable>(start: &C, opening: Requests, context: &Context) -> Requests {
    let is_shown = opening.iter().any(|request| matches!(request, Request::Open(_)));
    let mark = context.progress.seeing_answer(start).filter(|_| is_shown);
    record(mark).into_iter().chain(opening).collect()
}

enum Setting<C: Playable> {
    InPack(Arc<Pack<C>>, LevelIndex),
    Alone,
    /// From the editor. Nothing is recorded.
    PlayTest,
    /// From a review. Likewise.
    Retry,
}

enum NextLevel<C: Playable> {
    InPack(Arc<Pack<C>>, LevelIndex),
    Endless(C::Grade),
}

pub struct LevelInPlay<C: Playable> {
    pub session: LevelSession<C>,
    /// Among the buttons of the result.
    pub focus: Focus,
    autosave: Autosave,
    setting: Setting<C>,
    /// The one that the last step reached.
    milestone: Option<(Milestone, Celebration)>,
}

impl<C: Playable> LevelInPlay<C> {
    fn new(session: LevelSession<C>, setting: Setting<C>) -> Self {
        let autosave = Autosave::of(C::session(session.snapshot()));
        Self { session, focus: Focus::default(), autosave, setting, milestone: None }
    }

    pub fn retry(start: C, history: History<C::Game>) -> Self {
        let fresh = LevelSession::new(start, Name::new("Retry"), Origin::Single, None);
        Self::new(fresh.with_history(history, Assistance::Assisted), Setting::Retry)
    }

    pub const fn is_retry(&self) -> bool {
        matches!(self.setting, Setting::Retry)
    }

    pub const fn is_recorded(&self) -> bool {
        !matches!(self.setting, Setting::PlayTest | Setting::Retry)
    }

    pub fn record(&mut self, context: &Context) -> Requests {
        if !self.is_recorded() {
            return Vec::new();
        }
        record(self.autosave.record(C::session(self.session.snapshot()), &context.progress))
    }

    pub fn review(&self, context: &Context) -> Requests {
        let (start, name) = (self.session.start().clone(), self.session.name.clone());
        self.showing_answer(
            Viewing::Review.open(start, name, self.session.history(), context),
            context,
        )
    }

    pub fn showing_answer(&self, opening: Requests, context: &Context) -> Requests {
        showing_answer(self.session.start(), opening, context)
    }

    /// Keeps the marks for help and for open levels in step with the progress.
    pub fn update(&mut self, context: &Context) -> Requests {
        let (progress, start) = (&context.progress, self.session.start());
        if self.session.is_solved() {
            return record(
                self.place().and_then(|(it, _)| it.newly_open(progress, &context.verdicts)),
            );
        }
        match self.session.assistance() {
            Assistance::Assisted => record(progress.seeing_answer(start)),
            Assistance::Unassisted if progress.has_seen_answer(start) && self.is_recorded() => {
                self.session.mark_assisted();
                vec![say(format!("You have seen this {}'s answer, so this try is hinted", C::NOUN))]
            }
            Assistance::Unassisted => Vec::new(),
        }
    }

    /// What the result's review and solution would cost, if anything.
    pub fn answer_warning(&self, context: &Context) -> Option<Line<'static>> {
        let is_due = self.session.is_solved() && self.is_recorded();
        context.progress.seeing_answer(self.session.start()).filter(|_| is_due)?;
        let [review, watch] =
            [Action::Review, Action::Watch].map(|it| context.config.keys.label(it, C::SCOPE));
        Some(
            context
                .theme
                .dim(format!("{review} or {watch} shows the answer, so your next try is hinted"))
                .into(),
        )
    }

    pub fn share(&self, context: &Context) -> Requests {
        if !self.is_recorded() {
            return refuse("This game is not recorded, so it has no result to share");
        }
        ShareDialog::open(&C::session(self.session.snapshot()), context)
    }

    /// After any step, which takes `animation` to show.
    pub fn stepped(&mut self, animation: Duration, context: &Context) -> Requests {
        let place = self.place().filter(|_| self.session.is_solved());
        let milestone = place
            .and_then(|(pack, index)| pack.milestone(index, &context.progress, &context.verdicts));
        let celebration = |it| Celebration::after(animation, Occasion::Milestone(it), context);
        self.milestone = milestone.map(|milestone| (milestone, celebration(milestone)));
        self.focus = Focus::default();
        let is_used = self.session.is_solved()
            && self.session.assistance() == Assistance::Assisted
            && self.is_recorded();
        let used =
            is_used.then(|| Change::AnswerUsed(Answer::To(self.session.start().clone().into())));
        self.record(context).into_iter().chain(record(used)).collect()
    }

    pub fn title(&self) -> Title {
        let name = &self.session.name;
        let Some((pack, index)) = self.place() else {
            return Title::new(
                C::GAME,
                name,
                if self.is_recorded() { "" } else { "Nothing is recorded" },
            );
        };
        let title = pack.levels[index.0].title.as_ref().map(|title| format!("   {title}"));
        let (label, count) = (pack.label(index), pack.levels.len());
        let aside = match pack.chapter(index) {
            Some(chapter) if chapter.name.is_some() || pack.chapters.len() > 1 => {
                chapter.to_string()
            }
            Some(_) => pack.name.to_string(),
            None => name.to_string(),
        };
        Title::new(C::GAME, format!("{label} of {count}{}", title.unwrap_or_default()), aside)
    }

    /// The level's own, or else its chapter's idea.
    pub fn tip(&self) -> Option<&Name> {
        let (pack, index) = self.place()?;
        pack.levels[index.0].tip.as_ref().or_else(|| pack.chapter(index)?.idea.as_ref())
    }

    pub fn place_in_campaign(&self) -> Option<LevelIndex> {
        self.place().filter(|(pack, _)| pack.source.path().is_none()).map(|(_, index)| index)
    }

    pub fn has_next(&self, context: &Context) -> bool {
        self.next(context).is_some()
    }

    pub fn go_on(&mut self, context: &Context) -> Requests {
        let opening = match self.next(context) {
            Some(NextLevel::InPack(pack, index)) => in_pack(pack, index, context),
            Some(NextLevel::Endless(grade)) => Loading::<C>::endless(grade, context),
            None => return refuse(format!("No further {} is open", C::NOUN)),
        };
        let is_skipped = self.session.is_endless() && self.session.history().steps().is_empty();
        let mut requests = record(is_skipped.then(|| self.autosave.forget()));
        requests.extend(close_and(opening));
        requests
    }

    /// Once it is solved, the search that could open the level after the next.
    pub fn unlocking_search(&self, context: &Context) -> Option<Job> {
        let (pack, _) = self.place().filter(|_| self.session.is_solved())?;
        pack.unlocking_search(&context.progress, &context.verdicts)
    }

    fn next(&self, context: &Context) -> Option<NextLevel<C>> {
        match (&self.setting, &self.session.origin) {
            (Setting::InPack(pack, index), _) => {
                let next = context.unlocks(pack).after(*index, self.session.is_solved())?;
                Some(NextLevel::InPack(Arc::clone(pack), next))
            }
            (Setting::Alone, Origin::Endless(grade)) => Some(NextLevel::Endless(*grade)),
            (Setting::Alone | Setting::PlayTest | Setting::Retry, _) => None,
        }
    }

    fn place(&self) -> Option<(&Pack<C>, LevelIndex)> {
        if let Setting::InPack(pack, index) = &self.setting { Some((pack, *index)) } else { None }
    }
}

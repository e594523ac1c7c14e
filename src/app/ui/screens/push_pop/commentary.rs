//! What is said of a game on a list: what to do, the coach's reason, and the race for a medal.

use ratatui::text::Line;

use super::{CoachHint, PushPopScreen};
use crate::app::model::mode::Visibility;
use crate::app::model::progress::{Medal, TableKey};
use crate::app::text::joined;
use crate::app::ui::context::Context;
use crate::app::ui::screen::Phase;
use crate::app::ui::screens::stacks::{Commentary, View};
use crate::app::ui::theme::{Ink, Theme, Tone};
use crate::app::ui::widgets::{concat, emblem};
use crate::push_pop::coach::Advice;
use crate::push_pop::{Game, Score};

const GAUGE: u64 = 10;

impl PushPopScreen {
    pub(super) fn view(&self, context: &Context) -> View<'_> {
        let (session, theme) = (&self.session, context.theme);
        let mut view = View::new(session.game(), session.mode.visibility(), &self.cascade);
        let table = || context.progress.table(&TableKey::of(session.mode, &session.list));
        let best = || Some(theme.dim(format!("Best: {}", table()?.entries.first()?.score)).into());
        let how = match self.cursor.number_keys() {
            Some(keys) => format!("Type {keys} or click a stack to push the first digit."),
            None => "Choose a stack to push the first digit onto.".to_owned(),
        };
        view.cursor = Some(self.cursor.position);
        view.commentary = Commentary {
            aside: count(session.game(), theme).or_else(|| self.has_panel(context).then(best)?),
            standing: self.race(view.shown_score(context), theme).unwrap_or_default(),
            tip: Some(theme.plain(how).into()),
            footnote: Some("Type -1 to quit"),
            ..Commentary::default()
        };
        if let CoachHint::Given(advice) = &self.hint {
            show_advice(&mut view, advice, context);
        }
        view
    }

    pub(super) fn status(&self, context: &Context) -> Option<Line<'static>> {
        let theme = context.theme;
        match self.new_medal {
            _ if self.phase(context) == Phase::Result => None,
            Some(medal) if self.cascade.unshown_points(context).get() == 0 => {
                Some((emblem::label(medal, theme) + theme.strong(" medal won!")).centered())
            }
            _ if self.has_panel(context) => None,
            _ => self.view(context).status(context),
        }
    }

    /// The next medal, and the coach's score after as many pushes.
    fn race(&self, score: Score, theme: Theme) -> Option<Vec<Line<'static>>> {
        let (pace, total) = (self.pace.as_ref()?, self.session.coach?);
        let won = Medal::won(score, total);
        let medals = match Medal::next(score, total) {
            Some(next) => {
                let (from, to) =
                    (won.map_or(0, |it| it.threshold(total).get()), next.threshold(total));
                let filled = (score.get() - from) * GAUGE / (to.get() - from).max(1);
                let cells = |symbol: &str, count: u64| symbol.repeat(count.try_into().unwrap_or(0));
                let held = won.map(|medal| emblem::label(medal, theme) + theme.plain(' '));
                held.unwrap_or_default()
                    + theme.span(Tone::Thin(emblem::ink(next)), cells("■", filled))
                    + theme.span(Tone::Thin(Ink::Dim), cells("·", GAUGE - filled) + " ")
                    + emblem::label(next, theme)
                    + theme.dim(" at ")
                    + theme.strong(to)
            }
            None => emblem::label(Medal::Gold, theme) + theme.dim(" is yours"),
        };
        if pace.is_empty() {
            return Some(vec![medals]);
        }
        let pushes = self.session.game().pushes().get() as usize;
        let coach = pace.iter().take(pushes).next_back().copied().unwrap_or_default();
        let lead = match score.get().abs_diff(coach.get()) {
            0 => theme.dim("  even"),
            gap if score > coach => theme.good(format!("  {gap} ahead")),
            gap => theme.bad(format!("  {gap} behind")),
        };
        Some(vec![medals, concat([theme.field("Coach by now: ", coach), lead.into()])])
    }
}

/// How far a game with a limit has got.
pub fn count(game: &Game, theme: Theme) -> Option<Line<'static>> {
    let (made, left) = (game.pushes(), game.pushes_left()?);
    Some(theme.field("Pushes: ", made) + theme.dim(format!(" of {}", made.get() + left.get())))
}

pub fn show_advice<'a>(view: &mut View<'a>, advice: &'a Advice, context: &Context) {
    let theme = context.theme;
    let number = context.config.numbering.under(view.game.rules()).number(advice.position());
    let mut notice = vec![
        theme.good(format!("★ Coach: stack {number}")).into(),
        theme.plain(format!("{}.", advice.reason())).into(),
    ];
    // Its digits may be buried ones.
    if view.visibility == Visibility::Open {
        let lines = advice.lines().iter();
        notice.extend(
            lines.map(|line| theme.dim("Its digits: ") + theme.gold(joined(line.digits(), " "))),
        );
    }
    (view.hint, view.advised, view.commentary.notice) =
        (Some(advice.position()), advice.lines(), notice);
}

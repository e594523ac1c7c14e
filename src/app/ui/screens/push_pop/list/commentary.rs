//! What is said of a game on a list: what to do, the race for a medal, and the result, which is a
//! card for a classic game and a chart for a sprint.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::{Line, Span};

use super::coach::{count, show_advice};
use super::{CoachHint, ListPlay};
use crate::app::model::play::{Assistance, Session, Timing};
use crate::app::model::progress::{Entry, Medal, Placing, TableKey};
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::screen::Phase;
use crate::app::ui::screens::play::{PlayScreen, Playable};
use crate::app::ui::screens::push_pop::panel::{CHARTING_HEIGHT, Commentary, triggers_footnote};
use crate::app::ui::screens::push_pop::view::GameView;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::stacks::StacksLayout;
use crate::app::ui::widgets::{
    Gauge, Race, Surface, button_rows, centred, chart, concat, draw_buttons, emblem, length,
};
use crate::push_pop::{Pushes, Score};

/// A sprint shows each in turn, for ten pushes.
const BUILDING_TIPS: [&str; 5] = [
    "Cover part of a line before you finish it, and it pops in a later wave, for more.",
    "A tower stacks the middle digits of several lines in the centre. Finish the top line last.",
    "Park a digit that you cannot use on a stack that none of your lines needs.",
    "A run scores three times as much as equal digits, so bury runs the deepest.",
    "A fork is one buried digit that finishes two lines at once.",
];

impl PlayScreen<ListPlay> {
    pub(super) fn view(&self, context: &Context) -> GameView<'_> {
        let (session, theme) = (&self.session, context.theme);
        let mut view =
            GameView::new(session.game(), session.mode.visibility(), &self.playable.cascade);
        let table = || context.progress.table(&TableKey::of(session.mode, &session.list));
        let best = || Some(theme.dim(format!("Best: {}", table()?.entries.first()?.score)).into());
        let how = match self.playable.cursor.picker.number_keys() {
            Some(keys) => format!("Type {keys} or click a stack to push the first digit."),
            None => "Choose a stack to push the first digit onto.".to_owned(),
        };
        let turn = session.game().pushes().get() as usize / 10 % BUILDING_TIPS.len();
        let is_building = session.mode.is_sprint() && session.has_moves();
        let footnote = if session.mode.is_sprint() {
            triggers_footnote("shows triggers", context)
        } else {
            (theme.dim("Type -1 to quit").into(), None)
        };
        self.playable.cursor.show(&mut view);
        let score = view.shown_score(context);
        // The totals replay the whole game, which most frames can do without.
        let charted =
            self.playable.pace.as_ref().filter(|_| context.body.height >= CHARTING_HEIGHT);
        view.commentary = Commentary {
            aside: count(session.game(), theme).or_else(|| self.has_panel(context).then(best)?),
            gauge: session.coach.map(|coach| gauge(score, coach)),
            standing: self.race(score, theme).unwrap_or_default(),
            tip: Some(
                if is_building { theme.dim(BUILDING_TIPS[turn]) } else { theme.plain(how) }.into(),
            ),
            race: charted.map(|coach| [session.totals(), coach.clone()]),
            footnote: Some(footnote),
            ..Commentary::default()
        };
        if let CoachHint::Given(advice) = &self.playable.hint {
            show_advice(&mut view, advice, context);
        }
        view
    }

    pub(super) fn news(&self, context: &Context) -> Option<Line<'static>> {
        let theme = context.theme;
        match self.playable.new_medal {
            _ if self.phase(context) == Phase::Result => None,
            Some(medal)
                if self.is_recorded()
                    && self.playable.cascade.unshown_points(context).get() == 0 =>
            {
                let won = if medal == Medal::Crown { "" } else { " won" };
                let words = format!("{}{won}!", medal.citation());
                Some((emblem::label(medal, theme) + theme.strong(words)).centered())
            }
            _ => self.view(context).status(context),
        }
    }

    /// The next medal, and the coach's score after as many pushes.
    fn race(&self, score: Score, theme: Theme) -> Option<Vec<Line<'static>>> {
        let (pace, total) = (self.playable.pace.as_ref()?, self.session.coach?);
        let medals = match Medal::next(score, total) {
            Some(next) => {
                let held =
                    Medal::won(score, total).map(|it| emblem::label(it, theme) + theme.plain("  "));
                held.unwrap_or_default()
                    + emblem::label(next, theme)
                    + theme.dim(" at ")
                    + theme.strong(next.threshold(total))
            }
            None => emblem::label(Medal::Crown, theme) + theme.dim(" is yours"),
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
        Some(vec![medals, concat([theme.field("Coach: ", coach), lead.into()])])
    }

    pub(super) fn has_panel(&self, context: &Context) -> bool {
        let mode = self.session.mode;
        StacksLayout::fit(mode.rules(), mode.visibility(), context.body).panel.is_some()
    }

    pub(super) fn draw_result(&self, surface: &mut Surface, context: &Context) {
        let (entry, theme) = (Entry::of(&self.session), context.theme);
        if self.session.mode.is_sprint() {
            return self.draw_sprint_result(surface, &entry, context);
        }
        self.view(context).draw(surface, context);
        surface.dim(context.body);
        let placing = self.placing(context).into();
        let text = vec![
            theme.field("Score: ", entry.score),
            combo(&entry, theme),
            Line::default(),
            placing,
        ];
        self.focus
            .card(theme.gold("Game over"), text, &ListPlay::result_buttons(self, context))
            .draw(surface, context.body);
    }

    fn draw_sprint_result(&self, surface: &mut Surface, entry: &Entry, context: &Context) {
        let (body, theme) = (context.body, context.theme);
        let page = centred(body, body.width.saturating_sub(2).min(110), body.height.min(34));
        let padding = u16::from(page.height >= 18);
        let shown = entry.medal().filter(|_| padding > 0 && page.width >= 70);
        let head_rows = if shown.is_some() { emblem::MEDAL_HEIGHT + 1 } else { 2 + padding };
        let button_rows = Length(button_rows(&ListPlay::result_buttons(self, context), page.width));
        let rows = [Length(padding), Length(head_rows), Fill(1), Length(1 + padding), button_rows];
        let [_, head, plot, placing, buttons] = Layout::vertical(rows).areas(page);

        let gap = || theme.plain("   ");
        let ending =
            if self.session.game().stacks().are_all_full() { "Game over" } else { "Sprint over" };
        let legend = |(symbol, ink), name, score: String| {
            concat([theme.span(Tone::Thin(ink), symbol).into(), theme.field(name, score)]) + gap()
        };
        let coach = entry.coach.map_or("…".to_owned(), |score| score.to_string());
        let scores = [
            legend(chart::PLAYER, " Score: ", entry.score.to_string()),
            legend(chart::COACH, " Coach: ", coach),
            combo(entry, theme),
        ];
        let verdict = concat([theme.strong(ending) + gap(), medal(entry, theme)]);
        let words = [verdict, concat(scores)];
        if let Some(medal) = shown {
            let width = emblem::MEDAL_WIDTH + 3 + length(words[0].width().max(words[1].width()));
            let columns = Layout::horizontal([Length(emblem::MEDAL_WIDTH), Fill(1)]).spacing(3);
            let [picture, text] = columns.areas(centred(head, width, head.height));
            surface.lines(emblem::of_medal(medal, theme), picture);
            surface.lines(words, centred(text, text.width, 2));
        } else {
            surface.lines(words.map(Line::centered), head);
        }

        let (player, coach) =
            (&self.session.totals(), self.playable.pace.as_deref().unwrap_or_default());
        chart::draw(surface, plot, &Race { player, coach, length: Pushes::SPRINT });
        surface.line(self.placing(context).into_centered_line(), placing);
        draw_buttons(surface, &ListPlay::result_buttons(self, context), self.focus.0, buttons);
    }

    fn placing(&self, context: &Context) -> Span<'static> {
        let (theme, streak) =
            (context.theme, counted(context.progress.days.streak(context.today), "day"));
        let is_assisted = self.session.attempt().assistance == Assistance::Assisted;
        match context.progress.placing(&self.session) {
            _ if self.is_retry() => theme.dim("A retry is not recorded"),
            Placing::DailyResult
                if self.session.list.as_daily().is_some_and(|it| it.timing == Timing::Late) =>
            {
                theme.plain(format!("This is that day's result, played late. Streak: {streak}"))
            }
            Placing::DailyResult => {
                theme.good(format!("This is your daily result. Streak: {streak}"))
            }
            Placing::DailyTaken(first) => {
                theme.dim(format!("Your first result, {first}, stands. Streak: {streak}"))
            }
            Placing::DailyAssisted => {
                theme.dim(format!("Assisted, so it does not count. Streak: {streak}"))
            }
            Placing::NoPoints => theme.dim("A game with no points is not entered"),
            Placing::Unranked => theme.dim("Not among your ten best"),
            Placing::Ranked(rank) if is_assisted => {
                theme.dim(format!("Number {rank} of your best scores (assisted)"))
            }
            Placing::Ranked(1) => theme.good("Your best score!"),
            Placing::Ranked(rank) => theme.dim(format!("Number {rank} of your best scores")),
        }
    }
}

/// Towards the next medal.
fn gauge(score: Score, coach: Score) -> Gauge {
    let next = Medal::next(score, coach).unwrap_or(Medal::Crown);
    Gauge { part: score.get(), whole: next.threshold(coach).get(), ink: emblem::ink(next) }
}

fn combo(entry: &Entry, theme: Theme) -> Line<'static> {
    let waves =
        if entry.combo.get() > 0 { counted(entry.combo, "wave") } else { "none".to_owned() };
    theme.field("Best combo: ", waves)
}

fn medal(entry: &Entry, theme: Theme) -> Line<'static> {
    let Some(coach) = entry.coach else { return theme.dim("The coach is still playing…").into() };
    let won = entry.medal().map(|it| emblem::label(it, theme) + theme.strong(it.citation()));
    let next = Medal::next(entry.score, coach);
    won.unwrap_or_else(|| theme.plain("No medal").into())
        + next
            .map(|it| theme.dim(format!("   {it} at {}", it.threshold(coach))))
            .unwrap_or_default()
}

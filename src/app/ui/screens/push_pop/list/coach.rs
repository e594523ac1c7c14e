//! The coach's play, as its playback shows it: with a reason before each push.

use std::time::Duration;

use ratatui::text::Line;

use super::properties;
use crate::app::model::analysis::{Job, JobOutput};
use crate::app::model::content::Kind;
use crate::app::model::play::{ListSession, Mode, Session, Visibility};
use crate::app::text::{Name, joined};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Properties, Requests, Title, open, record};
use crate::app::ui::screens::play::{Animating, NextMove, Playback, Show};
use crate::app::ui::screens::push_pop::cascade::CascadeAnimation;
use crate::app::ui::screens::push_pop::view::GameView;
use crate::app::ui::theme::Theme;
use crate::app::ui::widgets::Surface;
use crate::history::History;
use crate::push_pop::coach::Advice;
use crate::push_pop::{Digit, Game, Match, Position, Push};

pub struct CoachShow {
    list: Name,
    mode: Mode,
    /// For each push that has been shown, and for the next once it is worked out.
    advice: Vec<Advice>,
    cascade: CascadeAnimation,
}

impl CoachShow {
    /// From `game`, which is a position of `session`.
    pub fn open(game: Game, session: &ListSession, context: &Context) -> Requests {
        let (advice, cascade) = Default::default();
        let show = Self { list: session.name().clone(), mode: session.mode, advice, cascade };
        let mut requests =
            record(session.answer().and_then(|it| context.progress.mark_for_seeing(it)));
        requests.extend(open(Playback::new(show, History::new(game), context)));
        requests
    }

    fn view<'a>(&'a self, history: &'a History<Game>, context: &Context) -> GameView<'a> {
        let mut view = GameView::new(history.current(), self.mode.visibility(), &self.cascade);
        view.commentary.aside = count(view.game, context.theme);
        view.commentary.footnote = Some((context.theme.dim("Nothing is recorded").into(), None));
        let advice = self.advice.get(history.cursor());
        if let Some(advice) = advice.filter(|_| !self.cascade.is_running(context)) {
            view.cursor = Some(advice.position());
            show_advice(&mut view, advice, context);
        }
        view
    }
}

impl Show for CoachShow {
    type Game = Game;
    const BEAT: Duration = Duration::from_millis(800);

    fn properties(&self, _: &Game) -> Properties {
        properties(self.mode)
    }

    fn title(&self) -> Title {
        Title::new(Kind::Puzzle.game(), "The coach plays", &self.list)
    }

    fn status(&self, history: &History<Game>, context: &Context) -> Option<Line<'static>> {
        let game = history.current();
        if game.is_over() && !self.cascade.is_running(context) {
            let news = format!("The coach finished with {} points", game.score());
            return Some(context.theme.gold(news).into());
        }
        self.view(history, context).status(context)
    }

    fn draw(&self, history: &History<Game>, surface: &mut Surface, context: &Context) {
        self.view(history, context).draw(surface, context);
        self.cascade.draw_celebration(surface, context);
    }

    fn animate(&mut self, _: Position, push: Push, _: &Game, context: &Context) {
        self.cascade = CascadeAnimation::start(push, context);
    }

    fn rewind(&mut self) {
        self.cascade = CascadeAnimation::default();
    }

    /// The beat is the time to read the reason, which is shown after the cascade.
    fn animating(&self, context: &Context) -> Animating {
        Animating::of(self.cascade.is_running(context), self.cascade.needs_frames(context))
    }

    fn next_move(&self, history: &History<Game>) -> NextMove<Position> {
        let game = history.current();
        match self.advice.get(history.cursor()) {
            Some(advice) => NextMove::Move(advice.position()),
            None if game.is_over() => NextMove::End,
            None => NextMove::Awaits(Job::Advise(Box::new(game.clone()))),
        }
    }

    fn receive(&mut self, output: JobOutput) {
        if let JobOutput::Advice(advice) = output {
            self.advice.extend(advice);
        }
    }
}

/// How far a game with a limit has got.
pub fn count(game: &Game, theme: Theme) -> Option<Line<'static>> {
    let (made, left) = (game.pushes(), game.pushes_left()?);
    Some(theme.field("Pushes: ", made) + theme.dim(format!(" of {}", made.get() + left.get())))
}

pub fn show_advice<'a>(view: &mut GameView<'a>, advice: &'a Advice, context: &Context) {
    let theme = context.theme;
    let number = context.config.numbering.under(view.game.rules()).number(advice.position());
    let mut notice = vec![
        theme.good(format!("★ Coach: stack {number}")).into(),
        theme.plain(format!("{}.", advice.reason())).into(),
    ];
    // Its digits may be buried ones.
    if view.visibility == Visibility::Open {
        notice.extend(aims(advice, view.game, context));
    }
    (view.hint, view.advised, view.commentary.notice) =
        (Some(advice.position()), advice.lines(), notice);
}

/// Spells out the lines that `advice` speaks of, and the digits that they would still lack.
pub fn aims(advice: &Advice, game: &Game, context: &Context) -> Vec<Line<'static>> {
    let (theme, numbering) = (context.theme, context.config.numbering.under(game.rules()));
    let pushed = game.preview().next().map(|digit| (advice.position(), digit));
    let is_missing = |&(position, digit): &(Position, Digit)| {
        Some((position, digit)) != pushed && !game.stacks().digits(position).contains(&digit)
    };
    let aim = |line: &Match| {
        let stacks = joined(line.positions().iter().map(|&it| numbering.number(it)), " ");
        let places = line.positions().iter().copied().zip(line.digits().iter().copied());
        let missing = joined(places.filter(is_missing).map(|(_, digit)| digit), " and ");
        let lack = if missing.is_empty() { missing } else { format!(", which lacks {missing}") };
        theme.dim("For ")
            + theme.gold(joined(line.digits(), " "))
            + theme.dim(format!(" on stacks {stacks}{lack}."))
    };
    advice.lines().iter().map(aim).collect()
}

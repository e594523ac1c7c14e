//! A solution, as its playback shows it.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Line;

use super::animation::Animation;
use super::{NAME, layout, properties};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Properties, Requests, Title, open, refuse};
use crate::app::ui::screens::playback::{Animating, Playback, Show};
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::board::{self, Scene};
use crate::app::ui::widgets::list::scroll_to;
use crate::history::{History, Step};
use crate::pipes::{Board, Game, Slide};

pub struct Replay {
    title: String,
    animation: Animation,
}

impl Replay {
    pub fn open(history: History<Game>, title: String, context: &Context) -> Requests {
        open(Playback::new(Self { title, animation: Animation::none(context) }, history, context))
    }

    pub fn of_solution(start: Board, slides: &[Slide], context: &Context) -> Requests {
        let history = History::replay(Game::new(start), slides.iter().copied().map(Step::Move), 0);
        history.map_or_else(refuse, |it| Self::open(it, "A shortest solution".to_owned(), context))
    }
}

fn counter(history: &History<Game>, theme: Theme) -> Line<'static> {
    theme.field("Move: ", history.cursor()) + theme.dim(format!(" of {}", history.steps().len()))
}

impl Show for Replay {
    type Game = Game;
    const BEAT: Duration = Duration::from_millis(550);

    fn properties(&self, game: &Game) -> Properties {
        properties(game.board())
    }

    fn title(&self) -> Title {
        Title::new(NAME, &self.title, "Nothing is recorded")
    }

    fn status(&self, history: &History<Game>, context: &Context) -> Option<Line<'static>> {
        let (_, panel) = layout(history.start().board().size(), context);
        panel.is_none().then(|| counter(history, context.theme))
    }

    fn draw(&self, history: &History<Game>, surface: &mut Surface, context: &Context) {
        let (board, shown, theme) = (history.current().board(), history.cursor(), context.theme);
        let (layout, panel) = layout(board.size(), context);
        let mut scene = Scene { roll: f32::from(board.is_solved()), ..Scene::still(*board.grid()) };
        self.animation.show(&mut scene, context);
        board::draw(surface, &layout, &scene);

        let Some(panel) = panel else { return };
        let [_, head, list] = Layout::vertical([Length(1), Length(2), Fill(1)]).areas(panel);
        surface.line(counter(history, theme), head);
        let line = |(step, number): (&Step<Slide>, usize)| {
            let Step::Move(slide) = step else { return None };
            let (tone, mark) =
                if number == shown { (Tone::Strong, '►') } else { (Tone::Dim, ' ') };
            Some(
                theme
                    .span(tone, format!("{mark}{number:>3}. {} {}", slide.from(), slide.towards())),
            )
        };
        let first = scroll_to(shown, list.height.into(), history.steps().len());
        surface.lines(history.steps().iter().zip(1..).skip(first).filter_map(line), list);
    }

    fn animate(&mut self, slide: Slide, (): (), game: &Game, context: &Context) {
        self.animation = Animation::start(Some(slide), game.board(), context);
    }

    fn animating(&self, context: &Context) -> Animating {
        Animating::of(false, self.animation.is_running(context))
    }
}

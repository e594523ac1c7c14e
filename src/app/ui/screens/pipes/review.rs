//! A level, as its review and its playback show it.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::animation::Animation;
use super::{LevelPlay, layout, properties};
use crate::app::model::play::{LevelSession, Session};
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Properties, Requests, Title, open, refuse};
use crate::app::ui::screens::play::review::{Reviewable, Turn, Words};
use crate::app::ui::screens::play::{Animating, Playable, Playback, Show};
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::board::{self, BoardLayout, Grip, Scene, Use};
use crate::app::ui::widgets::list::scroll_to;
use crate::history::{History, Step};
use crate::pipes::{Game, Slide};

impl Reviewable for LevelPlay {
    const WORDS: Words = Words { turn: "move", graph: "moves to go", best: "best way" };

    fn wanted_size(session: &LevelSession) -> Size {
        let pixels = 7 * u16::from(session.board().size().get());
        Size::new(3 + pixels, 1 + pixels.div_ceil(2))
    }

    fn draw_turn(turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context) {
        let (board, size) = (turn.game.board(), turn.game.board().size());
        let layout = BoardLayout::fit(size, area, context.theme, Use::Play);
        let scene = Scene {
            cursor: turn.played.map(|slide| (slide.from(), Grip::Holding)),
            targets: turn.played.into_iter().collect(),
            hint: turn.better,
            roll: f32::from(board.is_solved()),
            ..Scene::still(*board.grid())
        };
        board::draw(
            surface,
            &layout.unwrap_or_else(|| BoardLayout::smallest(size)).centred_in(area),
            &scene,
        );
    }

    fn standing(reading: u64) -> String {
        format!("{} to go", counted(reading, "move"))
    }

    fn name(slide: Slide, _: &LevelSession, _: &Context) -> String {
        format!("{} {}", slide.from(), slide.towards())
    }

    fn watch(game: &Game, _: &LevelSession, context: &Context) -> Requests {
        let Some(slides @ [_, ..]) = context.analysis.shortest_way(game.board()) else {
            return refuse("There is no shortest solution to show yet");
        };
        let history =
            History::replay(Game::new(*game.board()), slides.iter().copied().map(Step::Move), 0);
        history
            .map_or_else(refuse, |it| Replay::open(it, "A shortest solution".to_owned(), context))
    }

    fn replay(history: History<Game>, session: &LevelSession, context: &Context) -> Requests {
        Replay::open(history, format!("Replay of {}", session.name()), context)
    }

    fn aim(&mut self, slide: Slide) {
        self.cursor.aim(slide);
    }
}

struct Replay {
    title: String,
    animation: Animation,
}

impl Replay {
    fn open(history: History<Game>, title: String, context: &Context) -> Requests {
        open(Playback::new(Self { title, animation: Animation::none(context) }, history, context))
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
        Title::new(LevelPlay::PROFILE.game, &self.title, "Nothing is recorded")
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
        Animating::of(false, !self.animation.left(context).is_zero())
    }
}

//! A level, as the review shows it.

use ratatui::layout::{Rect, Size};

use super::replay::Replay;
use super::{NAME, PipesScreen};
use crate::app::text::{Name, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Requests, refuse};
use crate::app::ui::screens::level::LevelInPlay;
use crate::app::ui::screens::review::{Reviewable, Turn, Words};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::board::{self, BoardLayout, Grip, Scene, Use};
use crate::history::History;
use crate::pipes::{Board, Game, Slide};

impl Reviewable for Board {
    type Screen = PipesScreen;
    const WORDS: Words = Words { game: NAME, turn: "move", graph: "moves to go", best: "best way" };

    fn wanted_size(&self) -> Size {
        let pixels = 7 * u16::from(self.size().get());
        Size::new(3 + pixels, 1 + pixels.div_ceil(2))
    }

    fn draw(&self, turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context) {
        let (board, size) = (turn.game.board(), self.size());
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

    fn name(&self, slide: Slide, _: &Context) -> String {
        format!("{} {}", slide.from(), slide.towards())
    }

    fn watch(&self, game: &Game, _: &Name, context: &Context) -> Requests {
        let proven = context.verdicts.get(game.board()).filter(|verdict| verdict.par().is_some());
        match proven.and_then(|verdict| verdict.solution()) {
            Some(slides) => Replay::of_solution(*game.board(), slides, context),
            None => refuse("No shortest way from here is known"),
        }
    }

    fn replay(&self, history: History<Game>, name: &Name, context: &Context) -> Requests {
        Replay::open(history, format!("Replay of {name}"), context)
    }

    fn retry(&self, history: History<Game>, played: Slide, context: &Context) -> PipesScreen {
        let mut screen = PipesScreen::new(LevelInPlay::retry(*self, history), context);
        screen.cursor.aim(played);
        screen
    }

    fn history(screen: &PipesScreen) -> &History<Game> {
        screen.level.session.history()
    }
}

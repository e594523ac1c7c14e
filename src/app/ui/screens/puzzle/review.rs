//! A puzzle, as the review and the replays show it.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::{PuzzleScreen, properties};
use crate::app::model::mode::Visibility;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Requests, refuse};
use crate::app::ui::screens::level::LevelInPlay;
use crate::app::ui::screens::review::{Reviewable, Turn, Words};
use crate::app::ui::screens::stacks::{CascadeAnimation, NAME, Picture, Replay};
use crate::app::ui::widgets::Surface;
use crate::history::{History, Step};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Digit, Game, Position, Rules};

fn hand(game: &Game) -> Vec<Digit> {
    Puzzle::rest_of(game).map(|rest| rest.hand().to_vec()).unwrap_or_default()
}

fn replay(history: History<Game>, title: String, context: &Context) -> Requests {
    let (visibility, cascade) = (Visibility::Open, CascadeAnimation::default());
    Replay { title, properties: properties(), visibility, question: hand, cascade }
        .open(history, context)
}

/// Only a proven one.
pub fn watch_best(game: &Game, context: &Context) -> Requests {
    let verdict = Puzzle::rest_of(game).and_then(|rest| context.verdicts.of_puzzle(&rest));
    let Some(best) = verdict.filter(|it| it.best().is_some()).and_then(|it| it.clearing()) else {
        return refuse("There is no best clearing to show");
    };
    let history =
        History::replay(game.clone(), best.positions().iter().copied().map(Step::Move), 0);
    history.map_or_else(refuse, |history| replay(history, "A best clearing".to_owned(), context))
}

impl Reviewable for Puzzle {
    type Screen = PuzzleScreen;
    const WORDS: Words =
        Words { game: NAME, turn: "push", graph: "best score in reach", best: "best way" };

    fn wanted_size(&self) -> Size {
        Picture::wanted_size(Rules::STANDARD)
    }

    fn draw(&self, turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context) {
        let Turn { game, played, better } = *turn;
        Picture { game, played, better, advised: &[] }.draw(surface, area, context);
    }

    fn standing(reading: u64) -> String {
        if reading == 0 {
            "No clearing is in reach".to_owned()
        } else {
            format!("Best in reach: {reading}")
        }
    }

    fn name(&self, position: Position, context: &Context) -> String {
        Picture::name(position, Rules::STANDARD, context)
    }

    fn facts(&self, game: &Game, context: &Context) -> Option<Line<'static>> {
        Some(Picture::question(&hand(game), context))
    }

    fn watch(&self, game: &Game, _: &Name, context: &Context) -> Requests {
        watch_best(game, context)
    }

    fn replay(&self, history: History<Game>, name: &Name, context: &Context) -> Requests {
        replay(history, format!("Replay of {name}"), context)
    }

    fn retry(&self, history: History<Game>, played: Position, context: &Context) -> PuzzleScreen {
        let mut screen = PuzzleScreen::new(LevelInPlay::retry(self.clone(), history), context);
        screen.cursor.position = played;
        screen
    }

    fn history(screen: &PuzzleScreen) -> &History<Game> {
        screen.level.session.history()
    }
}

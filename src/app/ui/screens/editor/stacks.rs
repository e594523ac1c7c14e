//! Drawing a puzzle of Push and Pop.

mod view;

use ratatui::layout::Size;

use super::canvas::{Canvas, Response};
use crate::app::model::drawing::{Pile, StackDrawing};
use crate::app::settings::action::Action;
use crate::app::settings::key::Key;
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Input, Topic, refuse};
use crate::app::ui::screens::help::topics;
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::pipes::Side;
use crate::push_pop::{Digit, Position, Rules};

const SIDE: u8 = Rules::STANDARD.size();

#[derive(Default)]
pub struct StackCanvas {
    /// It stays where it is while the hand is chosen.
    stack: Position,
    is_on_hand: bool,
}

/// What can be clicked.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Pile(Pile),
    Digit(Digit),
}

impl Target {
    fn all() -> impl Iterator<Item = Self> {
        let piles = Rules::STANDARD.positions().map(Pile::Stack).chain([Pile::Hand]);
        piles.map(Self::Pile).chain((0..).map_while(Digit::new).map(Self::Digit))
    }

    fn number(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }
}

impl StackCanvas {
    const fn pile(&self) -> Pile {
        if self.is_on_hand { Pile::Hand } else { Pile::Stack(self.stack) }
    }

    const fn choose(&mut self, pile: Pile) {
        self.is_on_hand = matches!(pile, Pile::Hand);
        if let Pile::Stack(position) = pile {
            self.stack = position;
        }
    }

    /// The hand lies above the top row.
    fn step(&mut self, side: Side) {
        let (row, column) = (self.stack.get() / SIDE, self.stack.get() % SIDE);
        let (row, column) = match side {
            Side::Down if self.is_on_hand => (0, column),
            _ if self.is_on_hand => return,
            Side::Up if row == 0 => return self.choose(Pile::Hand),
            Side::Up => (row - 1, column),
            Side::Down => ((row + 1).min(SIDE - 1), column),
            Side::Left => (row, column.saturating_sub(1)),
            Side::Right => (row, (column + 1).min(SIDE - 1)),
        };
        self.choose(Pile::Stack(Position::new(row * SIDE + column)));
    }
}

impl Canvas for StackCanvas {
    type Drawing = StackDrawing;
    const NAME: &str = "Puzzle editor";
    const CODE: &str = "Puzzle code";
    const HELP: &Topic = &topics::PUZZLE_EDITOR;
    const LEAST_SIZE: Size = view::LEAST_SIZE;
    const SHOWS_ANSWER: bool = true;

    fn hints() -> Vec<KeyHint> {
        vec![
            KeyHint::group(&Action::ARROWS, "move", Rank::Middle),
            KeyHint::fixed("0-9", "add a digit", Rank::High),
            KeyHint::new(Action::Erase, "erase", Rank::High),
            KeyHint::new(Action::NextTile, "hand or board", Rank::Middle),
        ]
    }

    fn measure(drawing: &StackDrawing) -> String {
        counted(drawing.hand.len(), "push")
    }

    fn draw(&self, drawing: &StackDrawing, surface: &mut Surface, context: &Context) {
        view::draw(drawing, self.pile(), surface, context);
    }

    fn handle(
        &mut self,
        input: Input,
        drawing: &StackDrawing,
        _: &Context,
    ) -> Response<StackDrawing> {
        let target = match input {
            Input::Item(number) => Target::all().nth(number),
            Input::Key(key) => {
                Key::from(key).character().and_then(Digit::from_char).map(Target::Digit)
            }
            Input::Action(Action::Erase) => {
                return Response::of(drawing.clone().popped(self.pile()));
            }
            Input::Action(Action::Choose | Action::PickUp) => {
                return Response::Requests(refuse("Type a digit, or click one, to put it here"));
            }
            Input::Action(Action::NextTile | Action::PreviousTile) => {
                self.is_on_hand = !self.is_on_hand;
                None
            }
            Input::Action(action) => {
                action.arrow().into_iter().for_each(|side| self.step(side));
                return Response::Pass(action);
            }
            _ => None,
        };
        match target {
            Some(Target::Digit(digit)) => {
                return Response::of(drawing.clone().pushed(self.pile(), digit));
            }
            Some(Target::Pile(pile)) => self.choose(pile),
            None => {}
        }
        Response::NOTHING
    }
}

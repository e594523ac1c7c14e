//! How a player names a stack: by the cursor, by its number or by a click.

use super::view::Aim;
use crate::app::settings::{Action, Key, Numbering};
use crate::app::ui::context::Context;
use crate::app::ui::screen::Input;
use crate::app::ui::widgets::{KeyHint, Rank};
use crate::pipes::{self, Side};
use crate::push_pop::{Digit, Position, PushError, Rules};

pub struct StackPicker {
    pub position: Position,
    pub aim: Aim,
    rules: Rules,
    numbering: Numbering,
}

/// The stack to push onto, if one was named, or why the input names none.
pub type Picked = Result<Option<Position>, String>;

impl StackPicker {
    pub const fn new(position: Position, rules: Rules, context: &Context) -> Self {
        Self {
            position,
            aim: Aim::Resting,
            rules,
            numbering: context.config.numbering.under(rules),
        }
    }

    pub const fn aim_at(&mut self, position: Position) {
        (self.position, self.aim) = (position, Aim::Stack);
    }

    /// `None` unless `input` is meant for it.
    pub fn read(&mut self, input: &Input) -> Option<Picked> {
        match *input {
            Input::Action(Action::Choose | Action::PickUp) => return Some(Ok(Some(self.position))),
            Input::Action(action) => self.step(action.arrow()?),
            Input::Key(key) => return Some(self.typed(key.into())),
            Input::Item(index) => return Some(Ok(self.named(self.rules.positions().nth(index)))),
            Input::Pointed(index) => self.aim_at(self.rules.positions().nth(index)?),
            _ => return None,
        }
        Some(Ok(None))
    }

    /// Calls the stack by the number that it has on screen.
    pub fn explain(&self, error: PushError) -> String {
        match error {
            PushError::Full(it) => {
                PushError::Full(Position::new(self.numbering.number(it))).to_string()
            }
            other => other.to_string(),
        }
    }

    /// The keys that name stacks. Past nine stacks, one digit no longer names one.
    pub fn number_keys(&self) -> Option<&'static str> {
        (self.rules.size() == Rules::STANDARD.size()).then_some(self.numbering.keys())
    }

    pub fn hints(&self, is_over: bool) -> Vec<KeyHint> {
        let digits =
            self.number_keys().map(|it| KeyHint::fixed(it, "push", Rank::High).when(!is_over));
        let rank = if digits.is_some() { Rank::Middle } else { Rank::High };
        let choose =
            KeyHint::new(Action::Choose, if is_over { "choose" } else { "push here" }, rank);
        digits
            .into_iter()
            .chain([KeyHint::group(&Action::ARROWS, "move", Rank::Middle), choose])
            .collect()
    }

    const fn named(&mut self, position: Option<Position>) -> Option<Position> {
        if position.is_some() {
            self.aim = Aim::Resting;
        }
        position
    }

    fn step(&mut self, side: Side) {
        let size = self.rules.size();
        let neighbour = |size: pipes::Size| size.cell(self.position.get()).neighbour(side, size);
        let next = pipes::Size::new(size).and_then(neighbour);
        self.aim_at(next.map_or(self.position, |it| Position::new(it.row() * size + it.column())));
    }

    fn typed(&mut self, key: Key) -> Picked {
        let Some(digit) = key.character().and_then(Digit::from_char) else { return Ok(None) };
        self.number_keys().ok_or("On this board, use the arrows or the mouse")?;
        let missing = || PushError::NoSuchStack(Position::new(digit.get())).to_string();
        Ok(self.named(Some(self.numbering.position(digit).ok_or_else(missing)?)))
    }
}

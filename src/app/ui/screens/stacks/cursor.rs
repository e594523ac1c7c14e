//! How a player names a stack: by the cursor, by its number, or by a click.

use crate::app::settings::action::Action;
use crate::app::settings::key::Key;
use crate::app::settings::numbering::Numbering;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Capture, Input, Requests, Stroke, refuse};
use crate::app::ui::screens::hint::AwaitedHint;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::pipes::{self, Side};
use crate::push_pop::{Digit, Position, PushError, Rules};

pub struct StackCursor {
    pub position: Position,
    rules: Rules,
    numbering: Numbering,
    /// `-` was typed, and `1` would quit.
    has_minus: bool,
    awaited_hint: Option<AwaitedHint>,
}

/// What an input comes to, once the cursor has taken what is meant for it.
pub enum Intent {
    Push(Position),
    /// By `-1`, as in the original assignment.
    Quit,
    Refused(String),
    Other(Input),
    Nothing,
}

impl StackCursor {
    pub const fn new(position: Position, rules: Rules, context: &Context) -> Self {
        let numbering = context.config.numbering.under(rules);
        Self { position, rules, numbering, has_minus: false, awaited_hint: None }
    }

    /// Every input must pass through here first, even one that a result's buttons take.
    pub fn notice(&mut self, input: &Input) {
        if matches!(input, Input::Action(_) | Input::Item(_) | Input::Pointer(Stroke::Press, _)) {
            self.has_minus = false;
        }
        self.awaited_hint = self.awaited_hint.and_then(|awaited| awaited.after(input));
    }

    pub fn interpret(&mut self, input: Input) -> Intent {
        match input {
            Input::Action(Action::Choose) if self.awaited_hint.is_some() => {
                self.awaited_hint = Some(AwaitedHint::ToPlay);
                Intent::Nothing
            }
            Input::Action(Action::Choose | Action::PickUp) => Intent::Push(self.position),
            Input::Action(action) if let Some(side) = action.arrow() => {
                self.step(side);
                Intent::Nothing
            }
            Input::Key(key) => self.type_key(key.into()),
            Input::Item(index) => {
                self.rules.positions().nth(index).map_or(Intent::Nothing, Intent::Push)
            }
            Input::Pointed(index) => {
                self.position = self.rules.positions().nth(index).unwrap_or(self.position);
                Intent::Nothing
            }
            other => Intent::Other(other),
        }
    }

    pub fn await_hint(&mut self) {
        self.awaited_hint.get_or_insert(AwaitedHint::ToShow);
    }

    /// Goes to a hint that was awaited. Gives its stack if Enter was meant for it.
    pub fn follow_hint(&mut self, hinted: Option<Position>) -> Option<Position> {
        let (awaited, position) = self.awaited_hint.take().zip(hinted)?;
        self.position = position;
        (awaited == AwaitedHint::ToPlay).then_some(position)
    }

    /// Calls the stack by the number that it has on screen.
    pub fn refuse(&self, error: PushError) -> Requests {
        match error {
            PushError::Full(it) => {
                refuse(PushError::Full(Position::new(self.numbering.number(it))))
            }
            other => refuse(other),
        }
    }

    pub const fn capture(&self) -> Capture {
        if self.has_minus { Capture::Everything } else { Capture::Nothing }
    }

    pub fn prompt(&self) -> Option<&'static str> {
        self.has_minus.then_some("Type 1 to quit; any other key cancels")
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

    fn step(&mut self, side: Side) {
        let size = self.rules.size();
        let neighbour = |size: pipes::Size| size.cell(self.position.get()).neighbour(side, size);
        if let Some(next) = pipes::Size::new(size).and_then(neighbour) {
            self.position = Position::new(next.row() * size + next.column());
        }
    }

    fn type_key(&mut self, key: Key) -> Intent {
        let (typed, had_minus) = (key.character(), self.has_minus);
        self.has_minus = !had_minus && typed == Some('-');
        match typed.and_then(Digit::from_char) {
            Some(digit) if had_minus && digit.get() == 1 => Intent::Quit,
            Some(_) if had_minus => Intent::Nothing,
            Some(_) if self.number_keys().is_none() => {
                Intent::Refused("On this board, use the arrows or the mouse".to_owned())
            }
            Some(digit) => self.numbering.position(digit).map_or_else(
                || Intent::Refused(PushError::NoSuchStack(Position::new(digit.get())).to_string()),
                Intent::Push,
            ),
            None => Intent::Nothing,
        }
    }
}

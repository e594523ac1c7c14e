//! Which of a card's buttons Enter would press.

use crate::app::settings::action::Action;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::Input;
use crate::app::ui::widgets::card::{Button, Card};
use crate::app::ui::widgets::words::Words;

#[derive(Clone, Copy, Debug, Default)]
pub struct Focus(pub usize);

impl Focus {
    pub const HINTS: [KeyHint; 2] = [
        KeyHint::new(Action::Choose, "choose", Rank::High),
        KeyHint::group(&Action::ARROWS, "move", Rank::Middle),
    ];

    /// Arrows move the focus and come to nothing more; Enter comes to its button's input.
    pub fn resolve(&mut self, input: Input, buttons: &[Button]) -> Option<Input> {
        let last = buttons.len().saturating_sub(1);
        match input {
            Input::Action(Action::Up | Action::Left) => self.0 = self.0.min(last).saturating_sub(1),
            Input::Action(Action::Down | Action::Right) => self.0 = (self.0 + 1).min(last),
            Input::Action(Action::Choose | Action::PickUp) => {
                return buttons.get(self.0.min(last)).map(|button| button.input.clone());
            }
            other => return Some(other),
        }
        None
    }

    pub fn card(self, heading: Words, text: Vec<Words>, buttons: &[Button]) -> Card<'_> {
        Card { heading, text, buttons, focus: self.0.min(buttons.len().saturating_sub(1)) }
    }
}

pub const fn button(label: &'static str, action: Action) -> Button {
    Button { label, input: Input::Action(action) }
}

//! Which of a card's buttons Enter would press.

use ratatui::text::{Line, Span};

use crate::app::settings::action::Action;
use crate::app::ui::screen::Input;
use crate::app::ui::widgets::card::{Button, Card};
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};

#[derive(Clone, Copy, Debug, Default)]
pub struct Focus(pub usize);

impl Focus {
    pub const CHOOSE: KeyHint = KeyHint::new(Action::Choose, "choose", Rank::High);

    /// Arrows move the focus and come to nothing more; Enter comes to a click on its button.
    pub fn resolve(&mut self, input: Input, buttons: &[Button]) -> Option<Input> {
        let last = buttons.len().saturating_sub(1);
        match input {
            Input::Action(Action::Up | Action::Left) => self.0 = self.0.min(last).saturating_sub(1),
            Input::Action(Action::Down | Action::Right) => self.0 = (self.0 + 1).min(last),
            Input::Action(Action::Choose | Action::PickUp) => {
                return buttons.get(self.0.min(last)).map(|button| button.click.into());
            }
            other => return Some(other),
        }
        None
    }

    pub fn card<'a>(
        self,
        heading: Span<'a>,
        text: Vec<Line<'a>>,
        buttons: &'a [Button],
    ) -> Card<'a> {
        Card { heading, text, buttons, focus: self.0.min(buttons.len().saturating_sub(1)) }
    }
}

//! A question with a few answers, or a notice.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::app::settings::Action;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Callback, Chrome, Input, Properties, Request, Requests, Screen};
use crate::app::ui::theme::Tone;
use crate::app::ui::widgets::{Button, Card, KeyHint, Rank, Surface};

/// A button's label, and what the screen that asked is to do about it.
pub type Reply = (&'static str, Callback);

pub struct Dialog {
    heading: &'static str,
    text: Vec<(Tone, String)>,
    answers: Vec<Reply>,
    /// The label of the last button, which only closes it.
    dismissal: &'static str,
    focus: Focus,
}

impl Dialog {
    /// The first answer has the focus.
    pub fn asking(heading: &'static str, text: impl Into<String>, answers: Vec<Reply>) -> Self {
        let text = text.into().lines().map(|line| (Tone::Plain, line.to_owned())).collect();
        Self { heading, text, answers, dismissal: "Cancel", focus: Focus::default() }
    }

    /// For what cannot be undone: Cancel has the focus.
    pub fn confirming(heading: &'static str, text: impl Into<String>, answer: Reply) -> Self {
        Self { focus: Focus(1), ..Self::asking(heading, text, vec![answer]) }
    }

    fn buttons(&self) -> Vec<Button> {
        let answers =
            self.answers.iter().zip(0..).map(|(answer, index)| Button::item(answer.0, index));
        answers.chain([Button::new(self.dismissal, Action::Back)]).collect()
    }
}

impl Screen for Dialog {
    fn properties(&self, _: &Context) -> Properties {
        Properties { least_size: Size::new(36, 9), ..Properties::DIALOG }
    }

    fn chrome(&self, _: &Context) -> Chrome {
        let arrows = KeyHint::group(&Action::ARROWS, "move", Rank::Middle);
        Chrome::dialog(vec![Focus::CHOOSE, arrows.when(!self.answers.is_empty())], "close")
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let theme = context.theme;
        let text = self.text.iter().map(|(tone, line)| theme.span(*tone, line).into()).collect();
        self.focus
            .card(theme.strong(self.heading), text, &self.buttons())
            .draw(surface, context.body);
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        let buttons = self.buttons();
        match self.focus.resolve(input, &buttons) {
            Some(Input::Action(Action::Back)) => vec![Request::Close],
            Some(Input::Item(index)) => {
                vec![Request::Call(self.answers.remove(index).1)]
            }
            _ => Vec::new(),
        }
    }
}

/// Which of a card's buttons Enter would press.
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

//! A question with a few answers, or a notice.

use ratatui::layout::Size;

use super::focus::{Focus, button};
use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::KeyHint;
use crate::app::ui::screen::{Answer, Input, Request, Requests, Screen};
use crate::app::ui::widgets::card::Button;
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::{Tone, Words};
use crate::pipes::Board;

pub struct Dialog {
    heading: &'static str,
    text: Vec<Words>,
    buttons: Vec<Button>,
    focus: Focus,
}

impl Dialog {
    /// The first answer has the focus. Cancel comes last.
    pub fn asking(heading: &'static str, text: String, answers: &[(&'static str, Answer)]) -> Self {
        let answer = |(label, answer): &(&'static str, Answer)| Button {
            label,
            input: Input::Answer(answer.clone()),
        };
        let buttons = answers.iter().map(answer).chain([button("Cancel", Action::Back)]).collect();
        Self { heading, text: vec![Tone::Plain.say(text)], buttons, focus: Focus::default() }
    }

    /// For what cannot be undone: Cancel has the focus.
    pub fn confirming(heading: &'static str, text: String, answer: (&'static str, Answer)) -> Self {
        Self { focus: Focus(1), ..Self::asking(heading, text, &[answer]) }
    }

    pub fn code(board: &Board) -> Self {
        let text = vec![
            Tone::Strong.say(board),
            Words::BLANK,
            Tone::Dim.say("Anyone can play it with popnroll --code CODE"),
            Tone::Dim.say("To select it, hold Shift and drag."),
        ];
        Self {
            heading: "Board code",
            text,
            buttons: vec![button("Close", Action::Back)],
            focus: Focus::default(),
        }
    }
}

impl Screen for Dialog {
    fn is_dialog(&self) -> bool {
        true
    }

    fn hints(&self, _: &Context) -> Vec<KeyHint> {
        let [choose, arrows] = Focus::HINTS;
        vec![choose, arrows.when(self.buttons.len() > 1)]
    }

    fn back(&self) -> KeyHint {
        KeyHint::back("close")
    }

    fn least_size(&self) -> Size {
        Size::new(36, 9)
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        self.focus
            .card(Tone::Strong.say(self.heading), self.text.clone(), &self.buttons)
            .draw(painter, context.body);
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        reply(self.focus.resolve(input, &self.buttons))
    }
}

/// What a dialog does with the input that its buttons came to.
pub fn reply(input: Option<Input>) -> Requests {
    match input {
        Some(Input::Action(Action::Back)) => vec![Request::Close],
        Some(answer @ Input::Answer(_)) => vec![Request::Reply(answer)],
        _ => Vec::new(),
    }
}

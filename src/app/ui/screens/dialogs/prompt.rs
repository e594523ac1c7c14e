//! A dialog that asks for one line of text.

use std::fmt::Display;
use std::rc::Rc;

use crossterm::event::KeyCode;
use ratatui::text::Line;

use super::dialog::Focus;
use crate::app::settings::Action;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Callback, Capture, Chrome, Input, Properties, Request, Requests, Screen, callback, open, refuse,
};
use crate::app::ui::widgets::{Button, KeyHint, Rank, Surface, TextField};

pub struct Question {
    pub heading: String,
    pub advice: String,
    pub suggestion: String,
    pub button: &'static str,
}

#[derive(Clone)]
pub struct Prompt {
    question: Rc<Question>,
    field: TextField,
    focus: Focus,
    answer: Rc<dyn Fn(Self) -> Callback>,
}

impl Prompt {
    /// The screen that asks gets the prompt itself, to show it again if its text will not do.
    pub fn ask<S: Screen>(
        question: Question,
        answer: impl FnOnce(&mut S, Self, &Context) -> Requests + Clone + 'static,
    ) -> Requests {
        let answer = move |prompt| {
            let answer = answer.clone();
            callback(move |screen, context| answer(screen, prompt, context))
        };
        let field = TextField::suggesting(question.suggestion.clone());
        open(Self {
            question: question.into(),
            field,
            focus: Focus::default(),
            answer: Rc::new(answer),
        })
    }

    pub fn text(&self) -> &str {
        self.field.text().trim()
    }

    pub fn again(self, why: impl Display) -> Requests {
        open(self).into_iter().chain(refuse(why)).collect()
    }

    fn buttons(&self) -> [Button; 2] {
        [Button::item(self.question.button, 0), Button::CANCEL]
    }
}

impl Screen for Prompt {
    fn properties(&self, _: &Context) -> Properties {
        Properties { capture: Capture::Text, ..Properties::DIALOG }
    }

    fn chrome(&self, _: &Context) -> Chrome {
        let typing = KeyHint::fixed("a-z", "type a name", Rank::Middle);
        Chrome::dialog(vec![typing, Focus::CHOOSE], "cancel")
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let (theme, width) = (context.theme, context.body.width.saturating_sub(6).min(50));
        let Question { heading, advice, .. } = &*self.question;
        let text = vec![theme.dim(advice).into(), Line::default(), self.field.line(width, theme)];
        self.focus.card(theme.strong(heading), text, &self.buttons()).draw(surface, context.body);
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        // Whatever they are bound to, since a letter could not stand in for them here.
        let input = match input {
            Input::Key(key) if key.code == KeyCode::Enter => Input::Action(Action::Choose),
            Input::Key(key) if key.code == KeyCode::Esc => Input::Action(Action::Back),
            other => other,
        };
        let buttons = self.buttons();
        match self.focus.resolve(input, &buttons) {
            Some(Input::Action(Action::Back)) => return vec![Request::Close],
            Some(Input::Item(_)) => return vec![Request::Call((self.answer)(self.clone()))],
            Some(Input::Key(key)) => self.field.press(key),
            Some(Input::Paste(text)) => self.field.paste(&text),
            _ => {}
        }
        Vec::new()
    }
}

//! The dialogs that take a value: a file name, or a par.

use crossterm::event::{KeyCode, KeyEvent};

use super::dialog::reply;
use super::focus::{Focus, button};
use crate::app::settings::action::Action;
use crate::app::settings::key::Key;
use crate::app::text::{Name, is_unprintable};
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{Answer, Input, Requests, Screen};
use crate::app::ui::widgets::card::Button;
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::{Tone, Words};
use crate::pipes::Moves;

const LONGEST_NAME: usize = 200;
const HIGHEST_PAR: u32 = 99;

pub struct NamePrompt {
    folder: Name,
    suggestion: String,
    /// `None` until the first key, which replaces the suggestion.
    typed: Option<String>,
    focus: Focus,
}

impl NamePrompt {
    pub fn new(folder: Name, suggestion: String) -> Self {
        Self { folder, suggestion, typed: None, focus: Focus::default() }
    }

    fn buttons(&self) -> [Button; 2] {
        let name = self.typed.as_ref().unwrap_or(&self.suggestion).clone();
        [
            Button { label: "Save", input: Input::Answer(Answer::FileName(name)) },
            button("Cancel", Action::Back),
        ]
    }
}

impl Screen for NamePrompt {
    fn is_dialog(&self) -> bool {
        true
    }

    fn hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::fixed("a-z", "type a name", Rank::Middle), Focus::HINTS[0]]
    }

    fn back(&self) -> KeyHint {
        KeyHint::back("cancel")
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        let name = match &self.typed {
            Some(typed) => Tone::Strong.say(format!("{typed}_")),
            None => Tone::SELECTED.say(&self.suggestion),
        };
        let text = vec![
            Tone::Dim.say(format!("A name for its file in {}", self.folder)),
            Words::BLANK,
            name,
        ];
        self.focus
            .card(Tone::Strong.say("Save the level"), text, &self.buttons())
            .draw(painter, context.body);
    }

    fn intercept(&mut self, event: KeyEvent, context: &Context) -> Option<Requests> {
        match event.code {
            KeyCode::Char(character) if Key::from(event).character().is_some() => {
                let typed = self.typed.get_or_insert_default();
                if typed.len() < LONGEST_NAME && !is_unprintable(character) {
                    typed.push(character);
                }
            }
            KeyCode::Backspace => drop(self.typed.get_or_insert_default().pop()),
            // Whatever they are bound to, since a letter could not stand in for them here.
            KeyCode::Enter => return Some(self.handle(Input::Action(Action::Choose), context)),
            KeyCode::Esc => return Some(self.handle(Input::Action(Action::Back), context)),
            _ => return None,
        }
        Some(Vec::new())
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        let buttons = self.buttons();
        reply(self.focus.resolve(input, &buttons))
    }
}

pub struct ParPrompt {
    par: Moves,
    /// A first digit, which a second may follow.
    typed: Option<u32>,
    focus: Focus,
}

impl ParPrompt {
    pub const fn new(par: Moves) -> Self {
        Self { par, typed: None, focus: Focus(2) }
    }

    const fn buttons(&self) -> [Button; 4] {
        let scramble = Button { label: "Scramble", input: Input::Answer(Answer::Par(self.par)) };
        [
            button("-", Action::Down),
            button("+", Action::Up),
            scramble,
            button("Cancel", Action::Back),
        ]
    }
}

impl Screen for ParPrompt {
    fn is_dialog(&self) -> bool {
        true
    }

    fn hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::group(&[Action::Up, Action::Down], "change the par", Rank::High),
            KeyHint::group(&[Action::Left, Action::Right], "move", Rank::Middle),
            Focus::HINTS[0],
        ]
    }

    fn back(&self) -> KeyHint {
        KeyHint::back("cancel")
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        let text = vec![
            Tone::Dim.say("How many moves should it take?"),
            Words::BLANK,
            Words::field("Par: ", self.par),
        ];
        self.focus
            .card(Tone::Strong.say("Scramble"), text, &self.buttons())
            .draw(painter, context.body);
    }

    fn intercept(&mut self, event: KeyEvent, _: &Context) -> Option<Requests> {
        let digit = Key::from(event).character()?.to_digit(10)?;
        let tens = self.typed.take().unwrap_or(0);
        self.typed = (tens == 0).then_some(digit);
        self.par = Moves::new((10 * tens + digit).max(1));
        Some(Vec::new())
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        self.typed = None;
        let buttons = self.buttons();
        let is_step = matches!(input, Input::Action(Action::Up | Action::Down));
        let par = match if is_step { Some(input) } else { self.focus.resolve(input, &buttons) } {
            Some(Input::Action(Action::Up)) => self.par.get() + 1,
            Some(Input::Action(Action::Down)) => self.par.get() - 1,
            other => return reply(other),
        };
        self.par = Moves::new(par.clamp(1, HIGHEST_PAR));
        Vec::new()
    }
}

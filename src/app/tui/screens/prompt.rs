//! The dialogs that take a value: a file name, or a par.

use crossterm::event::{KeyCode, KeyEvent};

use super::dialog::reply;
use super::focus::{Focus, button};
use crate::app::text::{Name, is_unprintable};
use crate::app::tui::action::Action;
use crate::app::tui::key::Key;
use crate::app::tui::offer::{Offer, Rank};
use crate::app::tui::screen::{Answer, Input, Requests, Screen};
use crate::app::tui::widgets::card::Button;
use crate::app::tui::widgets::painter::Painter;
use crate::app::tui::widgets::words::{Tone, Words};
use crate::app::tui::world::World;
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

    fn offers(&self, _: &World) -> Vec<Offer> {
        vec![Offer::fixed("a-z", "type a name", Rank::Middle), Focus::OFFERS[0]]
    }

    fn back(&self) -> Offer {
        Offer::back("cancel")
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn draw(&self, painter: &mut Painter<'_>, world: &World) {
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
            .draw(painter, world.body);
    }

    fn intercept(&mut self, event: KeyEvent, world: &World) -> Option<Requests> {
        match event.code {
            KeyCode::Char(character) if Key::from(event).character().is_some() => {
                let typed = self.typed.get_or_insert_default();
                if typed.len() < LONGEST_NAME && !is_unprintable(character) {
                    typed.push(character);
                }
            }
            KeyCode::Backspace => drop(self.typed.get_or_insert_default().pop()),
            // Whatever they are bound to, since a letter could not stand in for them here.
            KeyCode::Enter => return Some(self.handle(Input::Action(Action::Choose), world)),
            KeyCode::Esc => return Some(self.handle(Input::Action(Action::Back), world)),
            _ => return None,
        }
        Some(Vec::new())
    }

    fn handle(&mut self, input: Input, _: &World) -> Requests {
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

    fn offers(&self, _: &World) -> Vec<Offer> {
        vec![
            Offer::group(&[Action::Up, Action::Down], "change the par", Rank::High),
            Offer::group(&[Action::Left, Action::Right], "move", Rank::Middle),
            Focus::OFFERS[0],
        ]
    }

    fn back(&self) -> Offer {
        Offer::back("cancel")
    }

    fn draw(&self, painter: &mut Painter<'_>, world: &World) {
        let text = vec![
            Tone::Dim.say("How many moves should it take?"),
            Words::BLANK,
            Words::field("Par: ", self.par),
        ];
        self.focus
            .card(Tone::Strong.say("Scramble"), text, &self.buttons())
            .draw(painter, world.body);
    }

    fn intercept(&mut self, event: KeyEvent, _: &World) -> Option<Requests> {
        let digit = Key::from(event).character()?.to_digit(10)?;
        let tens = self.typed.take().unwrap_or(0);
        self.typed = (tens == 0).then_some(digit);
        self.par = Moves::new((10 * tens + digit).max(1));
        Some(Vec::new())
    }

    fn handle(&mut self, input: Input, _: &World) -> Requests {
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

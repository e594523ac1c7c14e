//! The dialogs that take a value: a file name, or a par.

use std::path::{Path, PathBuf};

use crossterm::event::KeyCode;
use ratatui::text::Line;
use tui_input::InputRequest;

use super::Editor;
use crate::app::model::level_names::level_path;
use crate::app::settings::action::Action;
use crate::app::settings::key::Key;
use crate::app::text::{Name, is_unprintable};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Capture, Chrome, Input, Properties, Request, Requests, Screen, callback, close_and, refuse,
};
use crate::app::ui::screens::focus::Focus;
use crate::app::ui::theme::Tone;
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::card::Button;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::pipes::Moves;

const LONGEST_NAME: usize = 200;
const HIGHEST_PAR: u32 = 99;
const CANCEL: Button = Button::new("Cancel", Action::Back);

pub struct NamePrompt {
    folder: PathBuf,
    suggestion: Name,
    /// `None` until the first key, which replaces the suggestion.
    field: Option<tui_input::Input>,
    focus: Focus,
}

impl NamePrompt {
    const BUTTONS: [Button; 2] = [Button::item("Save", 0), CANCEL];

    pub fn new(suggestion: &Path) -> Self {
        let folder = suggestion.parent().unwrap_or(suggestion).to_owned();
        Self { folder, suggestion: Name::of(suggestion), field: None, focus: Focus::default() }
    }

    fn edit(&mut self, request: InputRequest) {
        let field = self.field.get_or_insert_default();
        let is_refused = matches!(request, InputRequest::InsertChar(character)
            if is_unprintable(character) || field.value().len() >= LONGEST_NAME);
        if !is_refused {
            field.handle(request);
        }
    }

    fn save(&self) -> Requests {
        let name = self.field.as_ref().map_or(self.suggestion.to_string(), ToString::to_string);
        close_and(match level_path(&self.folder, name.trim()) {
            Some(path) => {
                vec![Request::Call(callback(move |editor: &mut Editor, _| editor.save_as(&path)))]
            }
            None => refuse("Not saved: the name must not be empty, or start with a dot"),
        })
    }
}

impl Screen for NamePrompt {
    fn properties(&self, _: &Context) -> Properties {
        Properties { capture: Capture::Text, ..Properties::DIALOG }
    }

    fn chrome(&self, _: &Context) -> Chrome {
        Chrome::dialog(
            vec![KeyHint::fixed("a-z", "type a name", Rank::Middle), Focus::CHOOSE],
            "cancel",
        )
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let theme = context.theme;
        let name = match &self.field {
            Some(field) => theme.strong(format!("{field}_")),
            None => theme.span(Tone::SELECTED, &self.suggestion),
        };
        let place = theme.dim(format!("A name for its file in {}", Name::of(&self.folder)));
        let text = vec![place.into(), Line::default(), name.into()];
        self.focus
            .card(theme.strong("Save the level"), text, &Self::BUTTONS)
            .draw(surface, context.body);
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        // Whatever they are bound to, since a letter could not stand in for them here.
        let input = match input {
            Input::Key(key) if key.code == KeyCode::Enter => Input::Action(Action::Choose),
            Input::Key(key) if key.code == KeyCode::Esc => Input::Action(Action::Back),
            other => other,
        };
        match self.focus.resolve(input, &Self::BUTTONS) {
            Some(Input::Action(Action::Back)) => return vec![Request::Close],
            Some(Input::Item(_)) => return self.save(),
            Some(Input::Key(key)) => match key.code {
                KeyCode::Char(typed) if Key::from(key).character().is_some() => {
                    self.edit(InputRequest::InsertChar(typed));
                }
                KeyCode::Backspace => self.edit(InputRequest::DeletePrevChar),
                _ => {}
            },
            _ => {}
        }
        Vec::new()
    }
}

pub struct ParPrompt {
    par: Moves,
    /// A first digit, which a second may follow.
    typed: Option<u32>,
    focus: Focus,
}

impl ParPrompt {
    const BUTTONS: [Button; 4] = [
        Button::new("-", Action::Down),
        Button::new("+", Action::Up),
        Button::item("Scramble", 0),
        CANCEL,
    ];

    pub const fn new(par: Moves) -> Self {
        Self { par, typed: None, focus: Focus(2) }
    }
}

impl Screen for ParPrompt {
    fn properties(&self, _: &Context) -> Properties {
        Properties::DIALOG
    }

    fn chrome(&self, _: &Context) -> Chrome {
        let change = KeyHint::group(&[Action::Up, Action::Down], "change the par", Rank::High);
        let arrows = KeyHint::group(&[Action::Left, Action::Right], "move", Rank::Middle);
        Chrome::dialog(vec![change, arrows, Focus::CHOOSE], "cancel")
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let theme = context.theme;
        let question = theme.dim("How many moves should it take?");
        let text = vec![question.into(), Line::default(), theme.field("Par: ", self.par)];
        self.focus.card(theme.strong("Scramble"), text, &Self::BUTTONS).draw(surface, context.body);
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        let (par, tens) = (self.par, self.typed.take().unwrap_or(0));
        let is_step = matches!(input, Input::Action(Action::Up | Action::Down));
        let changed =
            match if is_step { Some(input) } else { self.focus.resolve(input, &Self::BUTTONS) } {
                Some(Input::Action(Action::Up)) => par.get() + 1,
                Some(Input::Action(Action::Down)) => par.get() - 1,
                Some(Input::Action(Action::Back)) => return vec![Request::Close],
                Some(Input::Key(key))
                    if let Some(digit) =
                        Key::from(key).character().and_then(|it| it.to_digit(10)) =>
                {
                    self.typed = (tens == 0).then_some(digit);
                    10 * tens + digit
                }
                Some(Input::Item(_)) => {
                    let scramble = callback(move |editor: &mut Editor, context| {
                        editor.scramble(par, context);
                        Vec::new()
                    });
                    return vec![Request::Close, Request::Call(scramble)];
                }
                _ => par.get(),
            };
        self.par = Moves::new(changed.clamp(1, HIGHEST_PAR));
        Vec::new()
    }
}

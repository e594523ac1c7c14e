//! The dialog that asks for a level's file name.

use std::path::{Path, PathBuf};

use crossterm::event::KeyCode;
use ratatui::text::Line;

use super::Editor;
use crate::app::model::level_names::level_path;
use crate::app::settings::action::Action;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Capture, Chrome, Input, Properties, Request, Requests, Screen, callback, refuse,
};
use crate::app::ui::screens::focus::Focus;
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::card::Button;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::app::ui::widgets::text_field::TextField;

const BUTTONS: [Button; 2] = [Button::item("Save", 0), Button::CANCEL];

#[derive(Clone)]
pub struct NamePrompt {
    folder: PathBuf,
    field: TextField,
    focus: Focus,
}

impl NamePrompt {
    pub fn new(suggestion: &Path) -> Self {
        let folder = suggestion.parent().unwrap_or(suggestion).to_owned();
        let field = TextField::suggesting(Name::of(suggestion).to_string());
        Self { folder, field, focus: Focus::default() }
    }

    fn save(&self, context: &Context) -> Requests {
        match level_path(&self.folder, context.home.as_deref(), self.field.text().trim()) {
            Ok(path) => {
                let prompt = Some(self.clone());
                let save = callback(move |editor: &mut Editor, _| editor.save_as(&path, prompt));
                vec![Request::Call(save)]
            }
            Err(why) => refuse(format!("Not saved: {why}")),
        }
    }
}

impl Screen for NamePrompt {
    fn properties(&self, _: &Context) -> Properties {
        Properties { capture: Capture::Text, ..Properties::DIALOG }
    }

    fn chrome(&self, _: &Context) -> Chrome {
        let typing = KeyHint::fixed("a-z", "type a name", Rank::Middle);
        Chrome::dialog(vec![typing, Focus::CHOOSE], "cancel")
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let (theme, width) = (context.theme, context.body.width.saturating_sub(6).min(50));
        let place = theme.dim(format!("A name for its file in {}", Name::of(&self.folder)));
        let text = vec![place.into(), Line::default(), self.field.line(width, theme)];
        self.focus.card(theme.strong("Save the level"), text, &BUTTONS).draw(surface, context.body);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        // Whatever they are bound to, since a letter could not stand in for them here.
        let input = match input {
            Input::Key(key) if key.code == KeyCode::Enter => Input::Action(Action::Choose),
            Input::Key(key) if key.code == KeyCode::Esc => Input::Action(Action::Back),
            other => other,
        };
        match self.focus.resolve(input, &BUTTONS) {
            Some(Input::Action(Action::Back)) => return vec![Request::Close],
            Some(Input::Item(_)) => return self.save(context),
            Some(Input::Key(key)) => self.field.press(key),
            Some(Input::Paste(text)) => self.field.paste(&text),
            _ => {}
        }
        Vec::new()
    }
}

//! One line of text that can be edited.

use crossterm::event::{Event, KeyEvent};
use ratatui::text::Line;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_truncate::UnicodeTruncateStr;

use crate::app::settings::Key;
use crate::app::text::is_unprintable;
use crate::app::ui::theme::{Theme, Tone};

const MOST_BYTES: usize = 1000;

#[derive(Clone)]
pub struct TextField {
    input: Input,
    /// Until the first key: typing replaces all of the text, and moving keeps it.
    is_selected: bool,
}

impl TextField {
    pub fn suggesting(text: String) -> Self {
        Self { is_selected: !text.is_empty(), input: Input::new(text) }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn press(&mut self, key: KeyEvent) {
        match to_input_request(&Event::Key(key)) {
            Some(InputRequest::InsertChar(_)) if Key::from(key).character().is_none() => {}
            Some(request) => self.edit(request),
            None => {}
        }
    }

    /// Takes its first line.
    pub fn paste(&mut self, text: &str) {
        let line = text.trim().chars().take_while(|character| !matches!(character, '\r' | '\n'));
        line.for_each(|character| self.edit(InputRequest::InsertChar(character)));
    }

    /// The part around the cursor that fits in `width`.
    pub fn line(&self, width: u16, theme: Theme) -> Line<'static> {
        if self.is_selected {
            return theme.span(Tone::SELECTED, self.text()).into();
        }
        let mut characters = self.text().chars();
        let before: String = characters.by_ref().take(self.input.cursor()).collect();
        let under = characters.next().unwrap_or('_');
        let room = usize::from(width.saturating_sub(2));
        let (before, taken) = before.unicode_truncate_start(room);
        let (after, _) = characters.as_str().unicode_truncate(room - taken);
        theme.strong(before) + theme.span(Tone::SELECTED, under) + theme.strong(after)
    }

    fn edit(&mut self, request: InputRequest) {
        use InputRequest::{DeleteNextChar, DeletePrevChar, InsertChar};
        let is_refused = matches!(request, InsertChar(character)
            if is_unprintable(character) || self.text().len() >= MOST_BYTES);
        if is_refused {
            return;
        }
        let replaces = matches!(request, InsertChar(_) | DeletePrevChar | DeleteNextChar);
        if std::mem::take(&mut self.is_selected) && replaces {
            self.input.reset();
        }
        self.input.handle(request);
    }
}

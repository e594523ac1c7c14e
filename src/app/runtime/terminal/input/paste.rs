//! Tells a paste from typing where the terminal does not: a Windows console sends both as keys.

use crossterm::event::{Event, KeyCode};

use crate::app::settings::Key;

/// Two keys can be struck at once by accident.
pub const SHORTEST: usize = 3;

/// What `event` would add to a text.
pub fn character(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    match key.code {
        KeyCode::Char(character) => Key::from(key).character().and(Some(character)),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

/// Joins the characters among events that arrived together into a paste, if there are enough.
pub fn recognise(mut batch: Vec<Event>) -> Vec<Event> {
    let text: String = batch.iter().filter_map(character).collect();
    if text.chars().count() >= SHORTEST {
        batch.retain(|event| character(event).is_none());
        batch.insert(0, Event::Paste(text));
    }
    batch
}

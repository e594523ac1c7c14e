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

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    /// A console reports each key twice, as it goes down and as it comes up.
    fn struck(codes: impl IntoIterator<Item = KeyCode>) -> Vec<Event> {
        let report = |code, kind| KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
        let both = |code| [KeyEventKind::Press, KeyEventKind::Release].map(|it| report(code, it));
        codes.into_iter().flat_map(both).map(Event::Key).collect()
    }

    fn without_releases(batch: Vec<Event>) -> Vec<Event> {
        batch.into_iter().filter(|event| !event.is_key_release()).collect()
    }

    #[test]
    fn a_burst_of_characters_is_one_paste_and_ctrl_c_still_follows_it() {
        let interrupt = Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
        let mut batch = struck("4 Qé".chars().map(KeyCode::Char).chain([KeyCode::Enter]));
        batch.push(interrupt.clone());
        assert_eq!(without_releases(recognise(batch)), [Event::Paste("4 Qé\n".into()), interrupt]);
    }

    #[test]
    fn two_characters_or_any_number_of_arrows_are_keys() {
        for batch in [struck("-1".chars().map(KeyCode::Char)), struck([KeyCode::Down; 5])] {
            assert_eq!(recognise(batch.clone()), batch);
        }
    }
}

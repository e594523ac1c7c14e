//! A Windows console, which sends a paste as keys.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use popnroll::app::runtime::terminal::input::paste::recognise;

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

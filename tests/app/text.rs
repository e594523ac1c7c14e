//! Words for the screen.

use popnroll::app::text::{counted, printable};

#[test]
fn control_characters_become_escapes() {
    assert_eq!(printable("é\x1b[2J\n\u{9b}\u{202e}"), r"é\u{1b}[2J\n\u{9b}\u{202e}");
}

#[test]
fn counts_agree_with_their_nouns() {
    assert_eq!([counted(1, "move"), counted(0, "move")], ["1 move", "0 moves"]);
    assert_eq!(counted(2, "push"), "2 pushes");
}

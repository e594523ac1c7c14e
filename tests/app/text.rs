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

#[cfg(unix)]
#[test]
fn a_path_is_read_however_a_terminal_writes_one_that_is_dropped_on_it() {
    use std::path::Path;
    let dropped = [
        (r"/a/Week\ 3/it\'s\ \(new\) ", "/a/Week 3/it's (new)"),
        (r"'/a/Week 3/it'\''s' ", "/a/Week 3/it's"),
        ("\"/a/Week 3\"", "/a/Week 3"),
        (r"/a/Week 3/it's a\b", r"/a/Week 3/it's a\b"),
    ];
    for (typed, meant) in dropped {
        let path = popnroll::app::model::authoring::typed_path::resolve(Path::new(""), None, typed);
        assert_eq!(path, Ok(meant.into()));
    }
}

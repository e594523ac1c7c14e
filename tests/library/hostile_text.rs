//! No text makes a parser panic, or gets a control character into an error.

use popnroll::pipes::{Board, level};
use popnroll::push_pop::Questions;
use popnroll::push_pop::puzzle::Puzzle;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{LEVEL_1, LEVEL_1_CODE, seeded};

/// Pieces that mean something to a parser or to a terminal.
const PIECES: &[&str] = &[
    "\n",
    "\r",
    "\t",
    " ",
    ",",
    ";",
    "\"",
    "[",
    "]",
    "-",
    "/",
    ":",
    "0",
    "7",
    "id",
    "type",
    "property",
    "End",
    "Pipe",
    "Up",
    "S",
    "dl",
    "é",
    "\0",
    "\x07",
    "\x1a",
    "\x1b[2J",
    "\x7f",
    "\u{85}",
    "\u{9b}",
    "\u{feff}",
    "18446744073709551616",
];

fn noise(most_pieces: usize) -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        4 => select(PIECES).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..=most_pieces).prop_map(|pieces| pieces.concat())
}

/// A valid text with a little of it replaced, which gets further into a parser than noise does.
fn damaged() -> impl Strategy<Value = String> {
    let valid = select(&[
        LEVEL_1,
        LEVEL_1_CODE,
        "SX%v/@jcP/P.E:dllr",
        ".,3,5/.,25,./.,1,.:5",
        "Title\n[1, 2, 3 -1]",
    ]);
    (valid, any::<Index>(), 0..4_usize, noise(2)).prop_map(|(text, at, cut, noise)| {
        let start = at.index(text.len());
        [&text[..start], &noise, &text[text.len().min(start + cut)..]].concat()
    })
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn errors_are_safe_to_print_and_name_a_line_that_exists(
        text in prop_oneof![noise(40), damaged()],
    ) {
        let as_level = level::parse(&text).err().map(|error| (error.line(), error.to_string()));
        let as_list = text.parse::<Questions>().err().map(|error| (error.line(), error.to_string()));
        let as_code = text.parse::<Board>().err().map(|error| (None, error.to_string()));
        let as_puzzle = text.parse::<Puzzle>().err().map(|error| (None, error.to_string()));
        // Whatever parses must also be recognised, or the program would never try to parse it.
        prop_assert!(level::is_level(&text) || as_level.is_some());
        prop_assert!(Questions::resembles(&text) || as_list.is_some());

        let lines = 1..=text.split(['\n', '\r']).count();
        for (line, message) in [as_level, as_list, as_code, as_puzzle].into_iter().flatten() {
            prop_assert!(!message.contains(char::is_control), "{message:?}");
            prop_assert!(line.is_none_or(|line| lines.contains(&line)), "line {line:?}");
        }
    }
}

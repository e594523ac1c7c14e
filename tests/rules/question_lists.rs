//! Question lists: their files, their errors and the random ones.

use popnroll::push_pop::Questions;

use crate::support::digits;

#[test]
fn every_form_reads_the_same() {
    let forms = [
        "3 0 9 1",
        "3 0 9 1\n",
        "  3   0\t9\u{a0}1  ",
        "3\n0\r\n9\r1\n\n",
        "3,0,9,1",
        "3; 0, 9 ;1,",
        "\"3\",\"0\",\"9\",\"1\"",
        "[3, 0, 9, 1]",
        "[ 3 0 9 1 ]\n",
        "3 0 9 1 -",
        "3 0 9 1 -1\n",
        "[3 0 9 1 -1]",
        "[3 0 9 1] -",
        "\u{feff}3 0 9 1",
        "3 0 9 1\r\n\x1a",
        "Sorular ve Çözümler\n\n3 0 9 1",
        "Sorular ve \u{fffd}\u{fffd}z\u{fffd}mler\n3 0 9 1",
    ];
    for text in forms {
        assert_eq!(text.parse().as_ref().map(digits), Ok("3091".to_owned()), "{text:?}");
        assert!(Questions::resembles(text), "{text:?}");
    }
}

#[test]
fn every_error_names_its_line_and_what_would_be_right() {
    let not_a_digit = |word: &str| {
        format!("found \"{word}\"; expected single digits from 0 to 9, separated by spaces")
    };
    let empty = || "no digits; expected digits from 0 to 9, separated by spaces".to_owned();
    let early = |mark: &str| format!("found \"{mark}\" inside the list; it may only come last");
    let unclosed = "found \"[\" with no \"]\" at the end; expected both or neither".to_owned();
    let cases = [
        ("", None, empty()),
        (" \n,\n", None, empty()),
        ("[]", None, empty()),
        ("-1", None, empty()),
        ("1 12 3", Some(1), not_a_digit("12")),
        ("1\r\n\r\n2 x", Some(3), not_a_digit("x")),
        ("1\r2.5", Some(2), not_a_digit("2.5")),
        ("1 -2", Some(1), not_a_digit("-2")),
        ("1 ٣", Some(1), not_a_digit("٣")),
        ("1 2]", Some(1), not_a_digit("]")),
        ("1 \x1b2", Some(1), not_a_digit("\\u{1b}2")),
        ("\nonly words", Some(2), not_a_digit("only")),
        // A line with a digit on it is never passed over as a title.
        ("one 2 3\n4 5", Some(1), not_a_digit("one")),
        ("1 2\nthe end", Some(2), not_a_digit("the")),
        ("1\n-1 2", Some(2), early("-1")),
        ("1 - -", Some(1), early("-")),
        ("\n[1 2\n3", Some(2), unclosed),
    ];
    for (text, line, message) in cases {
        let error = text.parse::<Questions>().unwrap_err();
        assert_eq!((error.line(), error.to_string()), (line, message), "{text:?}");
    }
}

#[test]
fn a_faulty_list_still_resembles_one_but_prose_does_not() {
    assert!(Questions::resembles("1 2 34 x 5"));
    assert!(!Questions::resembles("These 10 levels are from 2022."));
    assert!(!Questions::resembles(""));
}

#[test]
fn a_list_is_never_empty() {
    assert_eq!(Questions::new([]), None);
}

#[test]
fn a_seed_always_gives_the_same_list() {
    for (seed, start, end) in [
        (0, "35787697697131757794", "5292849943"),
        (20_261_225, "94148476424148030512", "9706625577"),
        (u64::MAX, "92486831925891639257", "8371480437"),
    ] {
        let list = digits(&Questions::random(seed));
        assert_eq!((&list[..20], &list[990..]), (start, end), "seed {seed}");
    }
}

#[test]
fn the_first_bundled_list_is_the_specifications() {
    let text = include_str!("../../questions/q1.txt");
    assert_eq!(text.trim_end(), "0 1 2 3 4 5 6 7 8 9 8 7 6 5 4 3 2 1");
}

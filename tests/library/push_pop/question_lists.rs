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
        "Question 1\n3 0 9 1",
        "Week 3 quiz\n3\n0\n9\n1",
        "q1\n3 0 9 1",
        "C# homework\n3 0 9 1\n-- (c) Room 12",
        "1. Soru\nCSE 1242, Spring 2022\n3 0 9 1",
        "No peeking\n3 0\n9 1",
        "# 5 5 5\n3 0 # then 2 more\n  // 7\n9 1#8",
        "3 0 9 1\nMade by group 3\nin May 2022",
        "3 0 9 1\nEnd",
        "3, 0, 9, 1, END",
        "3 0 9 1 -\nThanks!",
        "{3, 0, 9, 1};",
        "(3 0 9 1)",
        ",3,0\n,9,1",
        "index,digit\n1,3\n2,0\n3,9\n4,1",
        ",0\n0,3\n1,0\n2,9\n3,1\n",
        ",0,1\n0,3,0\n1,9,1",
        "\"\",\"x\"\n\"1\",3\n\"2\",0\n\"3\",9\n\"4\",1",
        "Quiz 2\nDigit;SIRA;\n3;4;\n0;2;\n;;\n9;17;\n1;1;",
        "#,digit\n1,3\n2,0\n3,9\n4,1",
        "index,digit\n1,3\n2,\n3,0\n4,9\n5,1",
        "id,digit\n7,3\n2,\n5,0\n4,9\n6,1",
        "No. digit\n1 3\n2 0\n3 9\n4 1",
        "Push,Digit,Position\n1,3,0\n2,0,1\n3,9,1\n4,1,8",
        "Week 3\nPosition;DIGIT;Score;Note\n;;;\n4;3;0;\n4;0;30;a good one\n2;9;30\n2;1;140",
        "Name\tDigit\nFirst\t3\nSecond\t0\nThird\t9\nFourth\t1",
        "# Push,Digit\n1,3\n2,0\n3,9\n4,1",
        "Push Digit Position\n1 3 0\n2 0 1\n3 9 1\n4 1 8",
        "Push, Digit, Position\n1 3 0\n2 0 1\n3 9 1\n4 1 8",
        "Digits, easy\n3,0,9,1",
        "Lab 2; Name; Class; Date\n3;0;9;1",
        "Digit list\n3 0\n9 1",
        "Quiz, week three\n3,0,9,1",
        "第 1 題\n3 0 9 1",
        "題目 2\n3 0 9 1",
        "\u{fffd}\u{fffd} 1 \u{fffd}D\n3 0 9 1",
        "\u{fffd}\u{fffd}1\u{fffd}D\n3 0 9 1",
        "\u{fffd}\u{fffd}\u{fffd}\u{fffd} \u{fffd}\u{fffd}\u{fffd} 1\n3 0 9 1",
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
    let ambiguous = |line: &str| {
        format!(
            "found \"{line}\", which could be a title or part of the list; expected only digits on \
             it, or \"#\" before a title"
        )
    };
    let numbered = |first: u8, last: u8| {
        format!(
            "the first column counts {first} to {last}, as row numbers do; expected that numbered \
             column to be removed or headed \"index\", or all digits on one line"
        )
    };
    let table = |names: &str| {
        format!(
            "found a table with the columns {names}; expected the column of digits to be headed \
             \"digit\", or \"#\" before a title"
        )
    };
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
        ("index,digit\n1,#DIV/0!\n2,7", Some(2), not_a_digit("#DIV/0!")),
        ("1,#N/A,2", Some(1), not_a_digit("#N/A")),
        ("1 2]", Some(1), not_a_digit("]")),
        ("1 \x1b2", Some(1), not_a_digit("\\u{1b}2")),
        ("\nonly words", Some(2), not_a_digit("only")),
        // A line with a digit on it is never passed over as a title.
        ("one 2 3\n4 5", Some(1), ambiguous("one 2 3")),
        ("Digits: 2\n4", Some(1), ambiguous("Digits: 2")),
        ("3 blind mice\n4 5", Some(1), ambiguous("3 blind mice")),
        ("q1 2\n4 5", Some(1), not_a_digit("q1")),
        ("12 # a note\n2", Some(1), not_a_digit("12")),
        ("l\n2", Some(1), not_a_digit("l")),
        ("1 2 oo 3", Some(1), not_a_digit("oo")),
        ("1 2\nand then\n3", Some(2), not_a_digit("and")),
        ("1 2\nl", Some(2), not_a_digit("l")),
        ("1 2\noo 3", Some(2), not_a_digit("oo")),
        ("1 2\n34 more digits", Some(2), not_a_digit("34")),
        ("1 2 End 3", Some(1), early("End")),
        ("Pairs\n1,5\n2,7", Some(2), numbered(1, 2)),
        ("soru,rakam\n1,5\n2,7", Some(1), table(r#""soru", "rakam""#)),
        ("index,position\n1,5\n2,7", Some(1), table(r#""index", "position""#)),
        ("Step Value Pile\n1 5 0\n2 5 1", Some(1), table(r#""Step", "Value", "Pile""#)),
        ("Push,Digit\n1,5\n2,3\nTotal,8", Some(4), not_a_digit("Total")),
        ("1\u{fffd}2\u{fffd}3\n4 5", Some(1), not_a_digit("1\u{fffd}2\u{fffd}3")),
        ("Digits:1 2\n4", Some(1), ambiguous("Digits:1 2")),
        ("0\t5\n1\t7\n2\t7", Some(1), numbered(0, 2)),
        ("{1 2]", Some(1), unclosed.replace('[', "{").replace(']', "}")),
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
fn a_table_whose_rows_do_not_fit_its_names_is_refused() {
    for text in [
        "Push  Digit  Stack position\n1 3 0\n2 0 1",
        "Push no Digit Position\n1 3 0\n2 0 1",
        "Push Digit Position Note\n1 3 0\n2 0 1",
        "Push Digit Position\n1 3 0\n2 0\n3 9 1",
        "Push  Next digit\n1 3\n2 0",
    ] {
        let error = text.parse::<Questions>().unwrap_err().to_string();
        assert!(error.starts_with("found a table with the columns"), "{text:?}: {error}");
    }
}

#[test]
fn a_first_column_is_dropped_only_if_it_cannot_be_digits() {
    let read = |text: &str| digits(&text.parse().unwrap());
    let rows: Vec<_> = (1..=11).map(|row| format!("{row} {}", row % 3)).collect();
    assert_eq!(read(&rows.join("\n")), "12012012012");
    assert_eq!(read("Pairs\n1 1\n2 2\n3 3"), "112233");
    assert_eq!(read("0,1,2\n1,2,3\n2,3,4"), "012123234");
    assert_eq!(read("1,2\n2,3"), "1223");
    assert_eq!(read("Up and down\n1 2 3\n2 3 4\n3 4 5"), "123234345");
    assert_eq!(read("Digits, easy\n1,2,3,4\n5,6,7,8"), "12345678");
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
    let text = include_str!("../../../questions/q1.txt");
    assert_eq!(text.trim_end(), "0 1 2 3 4 5 6 7 8 9 8 7 6 5 4 3 2 1");
}

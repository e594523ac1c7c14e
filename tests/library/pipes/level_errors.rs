//! What a broken level file is told.

use popnroll::pipes::level;

use crate::support::LEVEL_1;

/// The error, after its line number if it has one.
fn error(text: &str) -> String {
    let error = level::parse(text).unwrap_err();
    error.line().map_or_else(|| error.to_string(), |line| format!("{line}: {error}"))
}

/// The error for level 1 with one piece of it changed.
fn error_with(old: &str, new: &str) -> String {
    error(&LEVEL_1.replacen(old, new, 1))
}

#[test]
fn a_file_without_records() {
    for text in ["", "id,type,property\n", "Just a title\n,,\n"] {
        assert_eq!(
            error(text),
            "no records; expected a line such as 1,Starter,Vertical for each cell"
        );
    }
}

#[test]
fn too_few_or_too_many_fields() {
    let expected = "field(s); expected three: id, type and property";
    assert_eq!(error_with(",01", ",0,1"), format!("14: found \"13,Pipe,0,1\" in 4 {expected}"));
    assert_eq!(error_with("13,", "Hello\n13,"), format!("14: found \"Hello\" in 1 {expected}"));
}

#[test]
fn a_missing_field_is_named() {
    let all = "expected an id, a type and a property";
    let cases = [
        ("2,Empty,", "property; expected Free or none".to_owned()),
        ("1,Pipe", "property; expected Vertical, Horizontal, 00, 01, 10 or 11 (or Cross)".into()),
        ("2,,none", format!("type; {all}")),
        (",Pipe,01", format!("id; {all}")),
    ];
    for (record, missing) in cases {
        let expected = format!("3: found \"{record}\" with no {missing}");
        assert_eq!(error_with("2,Empty,none", record), expected);
    }
}

#[test]
fn a_last_record_with_a_typo_is_not_taken_for_a_closing_line() {
    for record in ["l6,End,Horizontal", "16,Ennd,Horizontl", "16,End"] {
        let text = LEVEL_1.replace("16,End,Horizontal", record) + "Made by me";
        for text in [text.replace(',', " "), text] {
            assert!(error(&text).starts_with("17: "), "{text}");
        }
    }
    assert!(error(&format!("{LEVEL_1}17,Pype,01")).starts_with("18: unknown tile type"));
}

#[test]
fn an_id_that_is_no_number() {
    for id in ["l3", "-13", "13.0", "99999999999999999999999"] {
        let expected = format!("14: bad id \"{id}\"; expected a whole number from 1");
        assert_eq!(error_with("13,", &format!("{id},")), expected);
    }
}

#[test]
fn an_unknown_type() {
    assert_eq!(
        error_with("5,Pipe", "5,Pype"),
        "6: unknown tile type \"Pype\"; expected Starter, End, Empty, Pipe or PipeStatic \
         (or Wall, PipeGem, PipeStaticGem, PipeCog or Portal)"
    );
}

#[test]
fn a_property_that_its_type_lacks() {
    let openings = "Vertical, Horizontal, Up, Down, Left or Right";
    let shapes = "Vertical, Horizontal, 00, 01, 10 or 11 (or Cross)";
    let cases = [
        ("Starter", "01", openings),
        ("End", "none", openings),
        ("Empty", "Vertical", "Free or none"),
        ("Pipe", "Up", shapes),
        ("PipeStatic", "2", shapes),
        ("PipeGem", "Cross", "Vertical, Horizontal, 00, 01, 10 or 11"),
        ("Portal", "Vertical", "Up, Down, Left or Right"),
        ("Wall", "Free", "none"),
    ];
    for (kind, property, expected) in cases {
        assert_eq!(
            error_with("2,Empty,none", &format!("2,{kind},{property}")),
            format!("3: unknown {kind} property \"{property}\"; expected {expected}")
        );
    }
}

#[test]
fn repeated_missing_and_stray_ids() {
    let range = "a 4x4 board has ids 1 to 16";
    assert_eq!(
        error_with("7,", "3,"),
        "8: id 3 is repeated (first on line 4); expected each id once"
    );
    assert_eq!(error_with("7,Empty,none\n", ""), format!("id 7 is missing; {range}"));
    assert_eq!(
        error_with("7,Empty,none\n8,Empty,none\n", ""),
        format!("ids 7, 8 are missing; {range}")
    );
    assert_eq!(
        error_with("7,", "0,"),
        format!("8: id 0 is out of range and id 7 is missing; {range}")
    );
    assert_eq!(
        error(&format!("{LEVEL_1}17,Empty,none")),
        format!("18: id 17 is out of range; {range}")
    );
}

#[test]
fn too_few_or_too_many_starters_and_ends() {
    let cases = [
        ("Starter,", "Pipe,", "no Starter tile"),
        ("End,", "Pipe,", "no End tile"),
        ("9,Pipe", "9,Starter", "10: two Starter tiles, with ids 1 and 9"),
        ("9,Pipe", "9,End", "17: two End tiles, with ids 9 and 16"),
    ];
    for (old, new, found) in cases {
        assert_eq!(error_with(old, new), format!("{found}; expected exactly one"));
    }
}

#[test]
fn a_first_record_with_a_typo_is_not_taken_for_a_title() {
    let cases = [
        ("l,Starter,Vertical", "1: bad id \"l\""),
        ("1,Startr,Vertical", "1: unknown tile type \"Startr\""),
        ("1,Starter,Verticle", "1: unknown Starter property \"Verticle\""),
        ("1,Starter", "1: found \"1,Starter\" with no property"),
    ];
    for (record, expected) in cases {
        let found = error_with("id,type,property\n1,Starter,Vertical", record);
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn line_numbers_count_titles_and_blank_lines_under_any_line_ends() {
    let text = format!("Title\n\n{}", LEVEL_1.replace("\n5,Pipe", "\n\n,,\n5,Pype"));
    for line_end in ["\n", "\r\n", "\r"] {
        let error = level::parse(&text.replace('\n', line_end)).unwrap_err();
        assert_eq!(error.line(), Some(10), "{line_end:?}");
    }
}

//! Level files, in every form that people and spreadsheets save them.

use popnroll::pipes::{Side, Tile, level};
use proptest::prelude::*;

use crate::support::{LEVEL_1, LEVEL_1_CODE, any_board, board, seeded};

fn without_header() -> String {
    LEVEL_1.replace("id,type,property\n", "")
}

/// Level 1 with each line, the header included, laid out anew from its three fields.
fn laid_out(line: impl Fn(&str, &str, &str) -> String) -> String {
    let fields = LEVEL_1.lines().map(|text| text.split(',').collect::<Vec<_>>());
    fields.map(|fields| line(fields[0], fields[1], fields[2]) + "\n").collect()
}

fn reversed(text: &str) -> String {
    text.lines().rev().collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_all_are_level_1(forms: &[String]) {
    for text in forms {
        assert_eq!(level::parse(text), Ok(board(LEVEL_1_CODE)), "{text:?}");
        assert!(level::is_level(text), "{text:?}");
    }
}

/// A 3×3 level that has these records, and free cells elsewhere.
fn small_level(records: &[(usize, &str)]) -> String {
    let record =
        |id| records.iter().find(|&&(at, _)| at == id).map_or("Empty,Free", |found| found.1);
    (1..=9).map(|id| format!("{id},{}", record(id))).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_header_is_optional_and_may_share_a_line_with_record_1() {
    assert_all_are_level_1(&[
        LEVEL_1.to_owned(),
        without_header(),
        LEVEL_1.replace("property\n", "property "),
        LEVEL_1.replace("property\n", "property\t"),
    ]);
}

#[test]
fn a_title_is_passed_over() {
    for title in
        ["My level", "Level 1", "Level,1,,", "B\u{fffd}l\u{fffd}m 3\nby me, in May, 2022", "End"]
    {
        let bodies = [LEVEL_1.to_owned(), without_header()];
        assert_all_are_level_1(&bodies.map(|body| format!("{title}\n{body}")));
    }
}

#[test]
fn comments_and_closing_lines_are_passed_over() {
    assert_all_are_level_1(&[
        LEVEL_1.replace("\n5,", "\n# 5,Pipe,01\n  // a note\n5,"),
        LEVEL_1.replace('\n', " # see 3, Pipe, 10\n"),
        format!("{LEVEL_1}\nMade by group 1, room 10, 2022\n2022\nEnd"),
        format!("1 Pipe dream\n{}Made by me", without_header()),
    ]);
}

#[test]
fn spaces_separate_fields_too() {
    assert_all_are_level_1(&[
        LEVEL_1.replace(',', " "),
        format!("Level 1 Pipe dream\n{}Made by me", without_header().replace(',', "   ")),
        laid_out(|id, kind, property| format!("{id}, {kind} {property}")),
        laid_out(|id, kind, property| format!("{kind} {property} {id}")),
        laid_out(|id, kind, property| format!("{id} {kind} {property} a note")),
        LEVEL_1.replace("5,Pipe,Vertical", "5 Pipe Vertical"),
    ]);
}

#[test]
fn turkish_changes_of_case_do_not_matter() {
    let upper = LEVEL_1.replace('i', "İ").to_uppercase();
    assert_all_are_level_1(&[
        LEVEL_1.to_lowercase().replace('i', "ı"),
        upper.to_lowercase(),
        upper.replace('İ', "\u{fffd}"),
        upper,
    ]);
}

#[test]
fn a_further_column_that_the_header_names_is_passed_over() {
    let rows = laid_out(|id, kind, property| format!("{id},{kind},{property},check this, twice"));
    assert!(level::parse(rows.split_once('\n').unwrap().1).is_err());
    assert_all_are_level_1(&[rows]);
}

#[test]
fn line_ends_marks_and_blank_rows_do_not_matter() {
    assert_all_are_level_1(&[
        LEVEL_1.replace('\n', "\r\n"),
        LEVEL_1.replace('\n', "\r"),
        LEVEL_1.trim_end().to_owned(),
        format!("\u{feff}{LEVEL_1}"),
        format!("\u{feff}{}\x1a", without_header()),
        LEVEL_1.replace('\n', "\r\n\r\n"),
        format!(",,\n{}", LEVEL_1.replace('\n', "\n,,\n \t\n")),
    ]);
}

#[test]
fn case_spaces_quotes_and_separators_do_not_matter() {
    assert_all_are_level_1(&[
        LEVEL_1.to_uppercase(),
        LEVEL_1.to_lowercase(),
        LEVEL_1.replace(',', ";"),
        LEVEL_1.replace(',', "\t"),
        laid_out(|id, kind, property| format!("  {id} , {kind},\u{a0}{property} ")),
        laid_out(|id, kind, property| format!("\"{id}\",\"{kind}\",\"{property}\"")),
        laid_out(|id, kind, property| format!("\"{id},{kind},{property}\"")),
        laid_out(|id, kind, property| format!("{id},“{kind}”,'{property}'")),
        laid_out(|id, kind, property| format!("{id},{kind},{property},")),
    ]);
}

#[test]
fn records_come_in_any_order_and_columns_in_the_headers() {
    assert_all_are_level_1(&[
        reversed(&without_header()),
        reversed(LEVEL_1),
        laid_out(|id, kind, property| format!("{kind},{property},{id}")),
        laid_out(|id, kind, property| format!("{property};{id};{kind}")),
        reversed(&laid_out(|id, kind, property| format!("{property},{kind},{id}"))),
    ]);
}

#[test]
fn every_pipe_property_has_its_shape_with_or_without_a_leading_zero() {
    let words = ["Vertical", "Horizontal", "00", "01", "10", "11", "0", "1"];
    for (word, letter) in words.into_iter().zip("vhjlqrjl".chars()) {
        let (loose, bolted) = (format!("Pipe,{word}"), format!("PipeStatic,{word}"));
        let text = small_level(&[(1, "Starter,Down"), (2, &loose), (3, &bolted), (9, "End,Left")]);
        let code = format!("S{letter}{}/.../..E:dl", letter.to_ascii_uppercase());
        assert_eq!(level::parse(&text), Ok(board(&code)), "{word}");
    }
}

#[test]
fn vertical_and_horizontal_turn_away_from_the_edge_and_other_openings_do_not() {
    let (centre, bottom_left, top_right) = (5, 7, 3);
    let cases = [
        ("Vertical", centre, Side::Down),
        ("Vertical", bottom_left, Side::Up),
        ("Horizontal", centre, Side::Left),
        ("Horizontal", bottom_left, Side::Right),
        ("Down", bottom_left, Side::Down),
        ("Left", bottom_left, Side::Left),
        ("Up", top_right, Side::Up),
        ("Right", top_right, Side::Right),
        ("VerticalI", top_right, Side::Up),
        ("HorizontalI", top_right, Side::Right),
    ];
    for (word, id, side) in cases {
        let ends =
            [("Starter", "End,Up", Tile::Starter(side)), ("End", "Starter,Up", Tile::End(side))];
        for (kind, partner, expected) in ends {
            let text = small_level(&[(1, partner), (id, &format!("{kind},{word}"))]);
            let (_, tile) = level::parse(&text).unwrap().grid().tiles().nth(id - 1).unwrap();
            assert_eq!(tile, expected, "{kind},{word} at {id}");
        }
    }
}

#[test]
fn writing_prefers_the_specifications_words() {
    assert_eq!(level::write(&board(LEVEL_1_CODE)), LEVEL_1);

    let text = level::write(&board("j../.S./E..:uu"));
    for record in ["1,Pipe,00", "5,Starter,Up", "7,End,Vertical"] {
        assert!(text.lines().any(|line| line == record), "no {record} in {text}");
    }
}

#[test]
fn a_header_or_a_tile_type_makes_a_text_a_level() {
    for text in ["ID;Type;Property", "notes\n7,pipe,nonsense"] {
        assert!(level::is_level(text), "{text:?}");
    }
    for text in [
        "",
        "1,2,3",
        "Slide each Pipe towards the End.",
        "id,name,score",
        "1 2 3\nEnd",
        "Pipe\n1,2,End",
    ] {
        assert!(!level::is_level(text), "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn levels_of_every_size_round_trip(board in any_board()) {
        prop_assert_eq!(level::parse(&level::write(&board)), Ok(board));
    }

    #[test]
    fn sorting_the_lines_of_a_level_changes_nothing(board in any_board()) {
        let text = level::write(&board);
        let mut lines: Vec<_> = text.lines().collect();
        lines.sort_unstable();
        prop_assert_eq!(level::parse(&lines.join("\n")), Ok(board));
    }
}

//! Changing a level file keeps what its author wrote.

use popnroll::pipes::level;
use proptest::prelude::*;

use crate::support::{LEVEL_1, LEVEL_1_CODE, any_board, board, seeded};

const NOTED: &str = "Week 3\r\nby me\r\ntype;property;id;note\r\nSTARTER;vertical;1;go!\r\n\
    Empty;none;2\r\nEmpty;none;3\r\n# the middle\r\nPipe;Vertical;4\r\nEmpty;Free;5;the gap\r\n\
    Empty;none;6\r\nPipe;1;7\r\nPipe;Horizontal;8\r\nEnd;Horizontal;9;home\r\nMade in May";

#[test]
fn only_the_words_of_changed_tiles_change() {
    let rewritten = |code| level::rewrite(NOTED, &board(code)).unwrap();
    assert_eq!(rewritten("Sxx/v.x/lhE:dl"), NOTED);
    let expected = NOTED
        .replace("Empty;Free;5", "Pipe;Horizontal;5")
        .replace("Pipe;Horizontal;8", "Empty;Free;8");
    assert_eq!(rewritten("Sxx/vhx/l.E:dl"), expected);
}

#[test]
fn notes_stay_with_their_cells_on_a_board_of_another_size() {
    let larger = level::rewrite(NOTED, &board("Sxx./v.x./lhE./....:dl")).unwrap();
    assert!(larger.contains("Empty;none;3\r\nEmpty;Free;4\r\n# the middle\r\n"), "{larger}");
    assert!(larger.contains(";6;the gap") && larger.ends_with("Empty;Free;16\r\nMade in May"));
    assert_eq!(level::rewrite(&larger, &board("Sxx/v.x/lhE:dl")).unwrap(), NOTED);

    let noted = LEVEL_1.replace("End,Horizontal", "End,Horizontal # home");
    let smaller = level::rewrite(&noted, &board("Sxx/v.x/lhE:dl")).unwrap();
    assert!(smaller.ends_with("9,End,Horizontal\n# 16,End,Horizontal # home\n"), "{smaller}");
}

#[test]
fn a_title_is_read_replaced_and_removed() {
    assert_eq!((level::title(NOTED), level::title(LEVEL_1)), (Some("Week 3"), None));
    assert_eq!(level::title(&format!("sep=,\n,,\n\"Level #2\",,\n{LEVEL_1}")), Some("Level #2"));
    assert_eq!(level::retitle(NOTED, "New"), NOTED.replace("Week 3", "# New"));

    let titled = level::retitle(&format!("\u{feff}{LEVEL_1}"), "1,Pipe,00\n2");
    assert_eq!(level::title(&titled), Some("1,Pipe,00 2"));
    assert_eq!(level::parse(&titled), Ok(board(LEVEL_1_CODE)));
    assert_eq!(level::retitle(&titled, " "), format!("\u{feff}{LEVEL_1}"));
}

#[test]
fn only_some_boards_have_the_assignments_words() {
    for code in [LEVEL_1_CODE, "Ehhq/xxxv/..xV/xxxS:ur"] {
        assert!(level::is_original(&board(code)), "{code}");
    }
    let bolted_curve = "Sxxx/vxxx/vhxx/L.HE:dl";
    let (opens_right, has_wall) = ("xShq/xxv./xxxE/xxxx:rd", "SXxx/vxxx/vhxx/l.HE:dl");
    for code in [bolted_curve, opens_right, has_wall, "Sxx/v.x/lhE:dl"] {
        assert!(!level::is_original(&board(code)), "{code}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_level_can_be_rewritten_as_any_other(
        old in any_board(),
        new in any_board(),
        separator in "[,;\t ]",
        end in "\n|\r\n|\r| # a note\n",
        is_sorted: bool,
    ) {
        let text = level::write(&old).replace(',', &separator);
        let mut lines: Vec<_> = text.lines().collect();
        if is_sorted {
            lines.sort_unstable();
        }
        let text = level::rewrite(&format!("Title\n{}", lines.join(&end)), &new).unwrap();
        prop_assert_eq!((level::parse(&text), level::title(&text)), (Ok(new), Some("Title")));
    }
}

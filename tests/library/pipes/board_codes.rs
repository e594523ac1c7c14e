//! Board codes.

use popnroll::pipes::{Board, Grid, Pipe, Side, Tile};
use proptest::prelude::*;

use crate::support::{LEVEL_1_CODE, any_board, board, seeded};

#[test]
fn every_letter_has_its_tile() {
    let pipes = [
        Pipe::Vertical,
        Pipe::Horizontal,
        Pipe::UpLeft,
        Pipe::UpRight,
        Pipe::DownLeft,
        Pipe::DownRight,
    ];
    let others = [Tile::Starter(Side::Right), Tile::End(Side::Up), Tile::Free, Tile::Plain];
    let tiles: Vec<_> = board("SE.x/vhjl/qrVH/JLQR:ru").grid().tiles().map(|(_, t)| t).collect();
    assert_eq!(tiles, [&others[..], &pipes.map(Tile::Pipe), &pipes.map(Tile::Bolted)].concat());
}

#[test]
fn space_around_a_pasted_code_is_ignored() {
    assert_eq!(board(&format!("  {LEVEL_1_CODE}\r\n")), board(LEVEL_1_CODE));
}

#[test]
fn a_grid_needs_no_starter_or_end() {
    let code = "x../.v./...:dl";
    assert_eq!(code.parse::<Grid>().unwrap().to_string(), code);
}

#[test]
fn every_error_says_what_is_wrong() {
    let sides = |found: &str| {
        format!(
            "found \"{found}\" after the rows; expected \":\" and the sides that the starter and \
             the end open on, each one of u, r, d and l, as in Sxxx/vxxx/vhxx/l.HE:dl, and then those of any portals"
        )
    };
    let letter = |found: &str| {
        format!(
            "unknown tile letter '{found}'; expected one of S E . x v h j l q r V H J L Q R X c C P"
        )
    };
    let rows = |found: usize| format!("found {found} row(s); expected 3 to 6, joined by \"/\"");
    let cases = [
        ("", sides("")),
        ("S.E/.../...", sides("")),
        ("S.E/.../...:d", sides("d")),
        ("S.E/.../...:dlr", sides("dlr")),
        ("S.E/.../...:DL", sides("DL")),
        ("SE/..:dl", rows(2)),
        ("S/E/././././.:dl", rows(7)),
        ("S.E/..../...:dl", "row 2 has 4 tile(s); expected 3, as many as there are rows".into()),
        ("S.E/.é./...:dl", letter("é")),
        ("S.E/.\x07./...:dl", letter("\\u{7}")),
        ("..E/.../...:dl", "no Starter tile".into()),
        ("S../.../...:dl", "no End tile".into()),
        ("S.E/.S./...:dl", "two Starter tiles, at [1,1] and [2,2]".into()),
        ("S.E/.../E..:dl", "two End tiles, at [1,3] and [3,1]".into()),
    ];
    for (code, message) in cases {
        assert_eq!(code.parse::<Board>().unwrap_err().to_string(), message, "{code:?}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn codes_round_trip(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}

//! What each tile does, and how it is written.

use popnroll::pipes::{Board, BoardError, Cell, Grid, Moves, SlideError, level};

use super::{board, par};

const EVERY_TWIST: &str = "SX%v%Q/cC@jP/P.xx/xxxE:dllr";

fn after(code: &str, slides: &str) -> String {
    let mut board = board(code);
    slides.split(' ').for_each(|slide| board.slide(slide.parse().unwrap()).unwrap());
    board.to_string()
}

#[test]
fn a_cog_turns_clockwise_to_the_right_and_down_and_back_again() {
    let start = "@j../.../S.E:rl";
    assert_eq!(after(start, "11r"), ".@l./.../S.E:rl");
    assert_eq!(after(start, "11d 21r 22r"), ".../..@q/S.E:rl");
    assert_eq!(after(start, "11r 12d 22l 21u"), start);
    assert_eq!(par(&board("Sxx/v@vx/l.E:dl")), Some(Moves::new(1)));
}

#[test]
fn joined_pipes_that_miss_a_gem_solve_nothing() {
    let missing = board("S%v./v../lhE:dl");
    assert_eq!((missing.is_solved(), missing.grid().missed_gems()), (false, Some(1)));
    assert_eq!(par(&missing), Some(Moves::new(4)));
    assert_eq!(board("S%v./.../lhE:dl").grid().missed_gems(), None);
    assert!(board("S../%V../%lhE:dl").is_solved());
}

#[test]
fn the_ball_passes_a_crossing_both_ways_and_jumps_between_portals() {
    let cells = |code| board(code).path().iter().map(|it| it.cell.to_string()).collect::<String>();
    assert_eq!(cells("xSx/Ecq/xlj:dr"), "[1,2][2,2][3,2][3,3][2,3][2,2][2,1]");
    assert_eq!(cells("SXP/PXv/XXE:dudu"), "[1,1][2,1][1,3][2,3][3,3]");
    assert!(board("SXP/PXv/XXE:dudu").is_solved());
    // Out of a portal that faces the edge, and at one that faces away.
    assert_eq!(cells("SXP/PXv/XXE:duuu"), "[1,1][2,1][1,3]");
    assert_eq!(cells("SXP/PXv/XXE:dudr"), "[1,1]");
    assert!(!board("SXP/PXv/XXE:duuu").is_solved());
}

#[test]
fn what_is_fixed_says_why() {
    let board = board(EVERY_TWIST);
    let refusals = [(0, 1), (0, 3), (1, 1), (2, 0)]
        .map(|(row, column)| board.slides_from(Cell::new(row, column)));
    assert_eq!(
        refusals,
        [SlideError::Wall, SlideError::Bolted, SlideError::Bolted, SlideError::Portal].map(Err)
    );
}

#[test]
fn codes_and_files_read_back() {
    let (board, text) = (board(EVERY_TWIST), level::write(&board(EVERY_TWIST)));
    let records = "2,Wall,none\n3,PipeGem,Vertical\n4,PipeStaticGem,10\n5,Pipe,Cross\n\
        6,PipeStatic,Cross\n7,PipeCog,00\n8,Portal,Left\n9,Portal,Right\n";
    assert!(text.contains(records), "{text}");
    assert_eq!(board.to_string(), EVERY_TWIST);
    assert_eq!(level::parse(&format!("Portal, 2\nWall\n{}", text.to_lowercase())), Ok(board));
    assert!(!level::is_level("Wall\n1 2 3"));
}

#[test]
fn a_lone_or_a_third_portal_is_named() {
    let error = |code: &str| code.parse::<Board>().unwrap_err().to_string();
    for sides in ["dl", "dlu", "dluu"] {
        assert_eq!(
            error(&format!("SP./.../..E:{sides}")),
            "one portal, at [1,2]; a board has two or none"
        );
    }
    assert!(error("SPP/P../..E:dluuu").starts_with("3 portals, at [1,2] [1,3] [2,1]"));
    assert!(error("SPP/.../..E:dlu").contains("those of any portals"));
    assert!(error("S%c./.../..E:dl").starts_with("found \"%c\"; expected % before"));
    assert!(error("S.@/.../..E:dl").starts_with("found \"@\""));
    assert!(error("S@V./.../..E:dl").starts_with("found \"@V\""));

    let draft: Grid = "SP./.../..E:dlu".parse().unwrap();
    assert_eq!(draft.to_string(), "SP./.../..E:dlu");
    assert_eq!(Board::new(draft), Err(BoardError::Portals(vec![Cell::new(0, 1)])));
    let text = level::write(&board(EVERY_TWIST)).replace("8,Portal,Left", "8,Wall,none");
    let error = level::parse(&text).unwrap_err();
    assert!(error.line() == Some(10) && error.to_string().contains("one portal, at [3,1]"));
}

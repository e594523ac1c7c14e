//! Sliding tiles, and the ball's path.

use popnroll::pipes::{Board, Cell, Game, Moves, Side, Slide, SlideError, Tile};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{LEVEL_1_CODE, any_board, any_side, board, seeded};

fn sorted_tiles(board: &Board) -> Vec<Tile> {
    let mut tiles: Vec<_> = board.grid().tiles().map(|(_, tile)| tile).collect();
    tiles.sort();
    tiles
}

fn fixed_tiles(board: &Board) -> Vec<(Cell, Tile)> {
    let is_fixed = |tile| matches!(tile, Tile::Bolted(_) | Tile::Starter(_) | Tile::End(_));
    board.grid().tiles().filter(|&(_, tile)| is_fixed(tile)).collect()
}

#[test]
fn one_move_solves_level_1_and_ends_the_game() {
    let mut game = Game::new(board(LEVEL_1_CODE));
    assert!(!game.board().is_solved());

    let slide = Slide::new(Cell::new(2, 1), Side::Down);
    assert_eq!(format!("{} to {}", slide.from(), slide.to()), "[3,2] to [4,2]");
    game.slide(slide).unwrap();

    let path: String = game.board().path().iter().map(|step| step.cell.to_string()).collect();
    assert_eq!(path, "[1,1][2,1][3,1][4,1][4,2][4,3][4,4]");
    assert_eq!(game.slide(slide.reversed()), Err(SlideError::Solved));
    assert_eq!(game.moves(), Moves::new(1));
}

#[test]
fn only_pipes_that_meet_solve_a_board() {
    for solved in ["ShE/.../...:rl", "SHE/qjr/vvv:rl", "SE./.../...:rl", "Srq/ljv/..E:du"] {
        assert!(board(solved).is_solved(), "{solved}");
    }
    for unsolved in ["ShE/.../...:rd", "ShE/.../...:ul", "SvE/.../...:rl", "SxE/.../...:rl"] {
        assert!(!board(unsolved).is_solved(), "{unsolved}");
    }
}

#[test]
fn a_refused_slide_says_why_and_is_not_counted() {
    let start = Game::new(board("S.E/xH./xv.:dd"));
    let cases = [
        (0, 1, Side::Down, SlideError::NoTile),
        (0, 0, Side::Right, SlideError::Starter),
        (0, 2, Side::Left, SlideError::End),
        (1, 1, Side::Right, SlideError::Bolted),
        (2, 0, Side::Right, SlideError::Blocked),
        (2, 1, Side::Down, SlideError::Edge),
        (3, 2, Side::Up, SlideError::Edge),
    ];
    for (row, column, side, error) in cases {
        let mut game = start.clone();
        assert_eq!(game.slide(Slide::new(Cell::new(row, column), side)), Err(error));
        assert_eq!(game, start);
    }
    assert_eq!(start.board().slides_from(Cell::new(2, 0)), Err(SlideError::HemmedIn));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn slides_conserve_tiles_and_never_move_a_fixed_one(
        start in any_board(),
        attempts in prop::collection::vec((0..7_u8, 0..7_u8, any_side()), 200),
    ) {
        let mut board = start;
        for (row, column, side) in attempts {
            let (before, slide) = (board, Slide::new(Cell::new(row, column), side));
            let accepted = board.slide(slide).is_ok();
            prop_assert_eq!(accepted, before.slides().any(|legal| legal == slide));
            prop_assert_eq!(accepted, board != before);
            prop_assert_eq!(fixed_tiles(&board), fixed_tiles(&start));
            prop_assert_eq!(sorted_tiles(&board), sorted_tiles(&start));
        }
    }

    #[test]
    fn a_slide_moves_one_tile_and_its_reverse_takes_it_back(start in any_board(), pick: Index) {
        let slides: Vec<_> = start.slides().collect();
        prop_assume!(!slides.is_empty());
        let (mut board, slide) = (start, *pick.get(&slides));
        board.slide(slide)?;
        prop_assert_eq!(board.grid()[slide.to()], start.grid()[slide.from()]);
        prop_assert_eq!(board.grid()[slide.from()], Tile::Free);
        board.slide(slide.reversed())?;
        prop_assert_eq!(board, start);
    }
}

//! Walls, gems, crossings, cogs and portals, through the library's public API.

mod campaign;
mod generator;
mod rules;
mod solver;

use popnroll::pipes::solver::{Budget, Verdict, solve};
use popnroll::pipes::{Board, Moves};

fn board(code: &str) -> Board {
    code.parse().unwrap()
}

/// `None` if it is unsolvable. The solution is played out.
fn par(start: &Board) -> Option<Moves> {
    let (verdict, mut board) = (solve(start, &Budget::default()), *start);
    let Some(slides) = verdict.solution() else {
        assert!(matches!(verdict, Verdict::Unsolvable(_)), "{start}");
        return None;
    };
    assert!(slides.iter().all(|&it| !board.is_solved() && board.slide(it).is_ok()), "{start}");
    assert!(board.is_solved(), "{start}");
    Some(verdict.par().unwrap())
}

//! Random slides that tend to make a board harder.

use super::StableRng;
use crate::pipes::{Board, Cell, Passage, Slide};

/// Takes a few random walks from `board`, and keeps the one that leaves the pipes farthest from the
/// route of `drawing`.
pub(super) fn perturb(board: &Board, drawing: &Board, rng: &mut StableRng) -> Board {
    const MOST_WALKS: u32 = 12;
    const MOST_SLIDES: u32 = 12;

    let route = drawing.path();
    let slides = rng.within(1..=MOST_SLIDES);
    let walks = (0..rng.within(1..=MOST_WALKS)).map(|_| walk(*board, slides, rng));
    walks.max_by_key(|walked| scatter(walked, drawing, &route)).unwrap_or(*board)
}

/// Slides mostly pipes, and takes back the last slide only in a dead end.
fn walk(mut board: Board, slides: u32, rng: &mut StableRng) -> Board {
    let mut back = None;
    for _ in 0..slides {
        let mut choices: Vec<_> = board.slides().filter(|&slide| Some(slide) != back).collect();
        let moves_pipe = |slide: &Slide| board.grid()[slide.from()].pipe().is_some();
        if choices.iter().any(moves_pipe) && !rng.one_in(3) {
            choices.retain(moves_pipe);
        }
        if let Some(slide) = rng.pick(&choices).or(back)
            && board.slide(slide).is_ok()
        {
            back = Some(slide.reversed());
        }
    }
    board
}

/// The steps from each cell of the route to the nearest tile that fits there, added up.
fn scatter(board: &Board, drawing: &Board, route: &[Passage]) -> u32 {
    let nearest_fit = |home: Cell| {
        let fits = board.grid().tiles().filter(|&(_, tile)| tile == drawing.grid()[home]);
        fits.map(|(cell, _)| steps(cell, home)).min()
    };
    route.iter().filter_map(|passage| nearest_fit(passage.cell)).sum()
}

fn steps(from: Cell, to: Cell) -> u32 {
    u32::from(from.row().abs_diff(to.row()) + from.column().abs_diff(to.column()))
}

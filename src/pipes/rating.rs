//! Rates a level by how likely simulated players are to make par.
//!
//! ```
//! use popnroll::pipes::rating::rate;
//! use popnroll::pipes::solver::Budget;
//!
//! let appraisal = rate(&"Sxxx/vxxx/vhxx/l.HE:dl".parse()?, &Budget::default()).ok_or("unrated")?;
//! assert!(appraisal.rating.get() < 700);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `docs/maintainers/rating.md` has the method in full.
mod assignment;
mod motifs;
mod players;
mod position;
mod solution_graph;

pub(super) use motifs::matters;
use position::Routes;
use solution_graph::SolutionGraph;

use super::solver::{Budget, Instance, Meter, Verdict, solve_metered};
use super::{Board, Moves, Slide};
use crate::rating::{Appraisal, Rating};

/// `None` if `board` is solved or unsolvable, or if its par or its shortest solutions are too much
/// for `budget`. Whatever that allows, the shortest solutions get at most 128 MB.
pub fn rate(board: &Board, budget: &Budget) -> Option<Appraisal> {
    rate_metered(board, &Meter::new(budget))
}

pub(super) fn rate_metered(board: &Board, meter: &Meter) -> Option<Appraisal> {
    let board = board.canonical();
    let Verdict::Optimal(slides) = solve_metered(&board, meter) else { return None };
    let instance = Instance::new(&board)?;
    let mut routes = Routes::new(&instance, Moves::of(&slides), Some(&slides), meter)?;
    let graph = SolutionGraph::new(&mut routes, Moves::of(&slides), meter)?;
    let start = graph.start()?;
    let motifs = motifs::of(&board, &instance.graph.slides(&graph.clearest_solution()), meter)?;
    let motifs = graph.motifs().chain(motifs).collect();
    Some(Appraisal { rating: start.rating(&board), motifs })
}

/// Every position on the shortest solutions of `board`, with its par and very nearly its rating.
/// The start comes first. It costs no more than rating the start alone.
pub(super) fn on_the_way(board: &Board, par: Moves, meter: &Meter) -> Vec<(Board, Moves, Rating)> {
    let rated = || {
        let instance = Instance::new(board)?;
        let graph = SolutionGraph::new(&mut Routes::new(&instance, par, None, meter)?, par, meter)?;
        let rated = graph.nodes().filter_map(|(node, par)| {
            Some((node.position.board(&instance)?, par, node.rating(board)))
        });
        Some(rated.collect())
    };
    rated().unwrap_or_default()
}

/// Where `slides` lead, if they are legal.
fn after(mut board: Board, slides: &[Slide]) -> Option<Board> {
    slides.iter().try_for_each(|&slide| board.slide(slide)).ok()?;
    Some(board)
}

//! Hill climbing, where there are too many positions to list: takes a random walk, asks the solver
//! for the par, and goes on from there unless the par has fallen.

use super::{GenerateError, Level, StableRng, WorkLimit};
use crate::pipes::solver::{Verdict, solve_metered};
use crate::pipes::{Board, Cell, Moves, Passage, Slide};

/// Above this, few positions can be proven with the smallest budget.
const HIGH_PAR: Moves = Moves::new(25);

/// How hard a climb tries.
struct ClimbLimits {
    /// The solver's budget for one position.
    nodes: u64,
    /// How many walks in a row may fail to raise the par.
    patience: u32,
}

impl ClimbLimits {
    const QUICK: Self = Self { nodes: 16_000, patience: 6 };
    const FIRM: Self = Self { nodes: 128_000, patience: 6 };
    const THOROUGH: Self = Self { nodes: 1_000_000, patience: 60 };
}

/// Climbs towards par `aim`, but gives up soon: another drawing may do better.
pub(super) fn quickly(
    drawing: &Board,
    aim: Moves,
    rng: &mut StableRng,
    work: &mut WorkLimit,
) -> Result<Level, GenerateError> {
    let limits = if aim <= HIGH_PAR { ClimbLimits::QUICK } else { ClimbLimits::FIRM };
    climb(drawing, aim, &limits, rng, work)
}

/// Climbs towards par `aim`, from the drawing again whenever it gets stuck, while work is left.
/// The way up does not depend on `aim`, so the highest par of a failed climb can be asked for.
pub(super) fn thoroughly(
    drawing: &Board,
    aim: Moves,
    rng: &mut StableRng,
    work: &mut WorkLimit,
) -> Result<Level, GenerateError> {
    let mut best = Level::solved(drawing);
    while best.par < aim && !work.is_spent() {
        let level = climb(drawing, aim, &ClimbLimits::THOROUGH, rng, work)?;
        best = std::cmp::max_by_key(best, level, Level::par);
    }
    Ok(best)
}

fn climb(
    drawing: &Board,
    aim: Moves,
    limits: &ClimbLimits,
    rng: &mut StableRng,
    work: &mut WorkLimit,
) -> Result<Level, GenerateError> {
    let mut best = Level::solved(drawing);
    let mut failures = 0;
    while best.par < aim && failures < limits.patience && !work.is_spent() {
        let board = perturb(&best.board, drawing, rng);
        failures += 1;
        let verdict = work.search(limits.nodes, |meter| solve_metered(&board, meter))?;
        let Verdict::Optimal(solution) = verdict else { continue };
        if Moves::of(&solution) > best.par {
            failures = 0;
        }
        if Moves::of(&solution) >= best.par {
            best = play_down_to(aim, board, &solution);
        }
    }
    Ok(best)
}

/// Plays a shortest `solution` until at most `aim` moves are left. What is left is shortest too.
fn play_down_to(aim: Moves, board: Board, solution: &[Slide]) -> Level {
    let mut level = Level { board, par: Moves::of(solution) };
    for &slide in solution {
        if level.par <= aim || level.board.slide(slide).is_err() {
            break;
        }
        level.par = Moves::new(level.par.get() - 1);
    }
    level
}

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

//! Finds start positions where there are too many to list: stirs the tiles, asks the solver for
//! the par, and goes on from there unless the par has fallen.

use super::stir::stir;
use super::{Dice, Effort, GenerateError, Level};
use crate::pipes::solver::{Verdict, solve};
use crate::pipes::{Board, Moves, Slide};

/// Above this, few positions can be proven with the smaller budgets.
const HIGH_PAR: Moves = Moves::new(25);

/// How hard a climb tries.
struct Grit {
    /// The solver's node budgets for one position, tried in turn. The solver does not say what it
    /// used, so starting small is what keeps an easy position cheap to the [`Effort`].
    budgets: &'static [u32],
    /// How many stirs in a row may fail to raise the par.
    patience: u32,
}

impl Grit {
    const QUICK: Self = Self { budgets: &[2_000, 16_000], patience: 6 };
    const FIRM: Self = Self { budgets: &[2_000, 16_000, 128_000], patience: 6 };
    const DOGGED: Self = Self { budgets: &[2_000, 16_000, 128_000, 1_000_000], patience: 60 };
}

/// Climbs towards par `aim`, but gives up soon: another drawing may do better.
pub(super) fn briefly(
    drawing: &Board,
    aim: Moves,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Level, GenerateError> {
    let grit = if aim <= HIGH_PAR { Grit::QUICK } else { Grit::FIRM };
    climb(drawing, aim, &grit, dice, effort)
}

/// Climbs towards par `aim`, from the drawing again whenever it gets stuck, while the effort lasts.
/// The way up does not depend on `aim`, so the highest par of a failed climb can be asked for.
pub(super) fn doggedly(
    drawing: &Board,
    aim: Moves,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Level, GenerateError> {
    let mut best = Level::solved(drawing);
    while best.par < aim && !effort.is_spent() {
        let level = climb(drawing, aim, &Grit::DOGGED, dice, effort)?;
        best = std::cmp::max_by_key(best, level, Level::par);
    }
    Ok(best)
}

fn climb(
    drawing: &Board,
    aim: Moves,
    grit: &Grit,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Level, GenerateError> {
    let mut best = Level::solved(drawing);
    let mut setbacks = 0;
    while best.par < aim && setbacks < grit.patience && !effort.is_spent() {
        let board = stir(&best.board, drawing, dice);
        setbacks += 1;
        let Some(solution) = shortest_solution(&board, grit, effort)? else { continue };
        if Moves::of(&solution) > best.par {
            setbacks = 0;
        }
        if Moves::of(&solution) >= best.par {
            best = play_down_to(aim, board, &solution);
        }
    }
    Ok(best)
}

fn shortest_solution(
    board: &Board,
    grit: &Grit,
    effort: &mut Effort,
) -> Result<Option<Vec<Slide>>, GenerateError> {
    for &nodes in grit.budgets {
        let verdict = solve(board, &effort.spend_on_solver(nodes));
        effort.check_cancel()?;
        if let Verdict::Optimal(solution) = verdict {
            return Ok(Some(solution));
        }
    }
    Ok(None)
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

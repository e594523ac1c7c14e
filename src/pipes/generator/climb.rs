//! Finds start positions where there are too many to list: stirs the tiles, asks the solver for
//! the par, and keeps the result unless it is easier than before.

use super::{Dice, Effort, GenerateError, Level};
use crate::pipes::solver::{Budget, Verdict, solve};
use crate::pipes::{Board, Moves, Slide};

/// What the solver may spend on one position.
const NODES: u64 = 20_000;
/// What one call of the solver takes from the [`Effort`].
const SOLVE_COST: usize = 50_000;
const LONGEST_STIR: u32 = 12;

/// Climbs towards par `aim`, but gives up soon: another drawing may do better.
pub(super) fn briefly(
    drawing: &Board,
    aim: Moves,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Level, GenerateError> {
    climb(drawing, aim, 6, dice, effort)
}

/// Climbs towards par `aim` for as long as the effort lasts.
pub(super) fn doggedly(
    drawing: &Board,
    aim: Moves,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Level, GenerateError> {
    climb(drawing, aim, u32::MAX, dice, effort)
}

fn climb(
    drawing: &Board,
    aim: Moves,
    patience: u32,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Level, GenerateError> {
    let budget = Budget::default().with_nodes(NODES).with_cancel(effort.cancel.clone());
    let mut best = Level { board: *drawing, par: Moves::default() };
    let mut setbacks = 0;
    while best.par < aim && setbacks < patience && !effort.is_spent() {
        let gap = aim.get() - best.par.get();
        let board = stir(best.board, gap.saturating_mul(2).min(LONGEST_STIR), dice);
        let verdict = solve(&board, &budget);
        effort.check_cancel()?;
        effort.spend(SOLVE_COST);
        let before = best.par;
        if let Verdict::Optimal(solution) = verdict
            && Moves::of(&solution) >= best.par
        {
            best = play_down_to(aim, board, &solution);
        }
        setbacks = if best.par > before { 0 } else { setbacks + 1 };
    }
    Ok(best)
}

/// Makes random slides, mostly of pipes, and never takes back the last one.
fn stir(mut board: Board, slides: u32, dice: &mut Dice) -> Board {
    let mut back = None;
    for _ in 0..slides {
        let mut choices: Vec<_> = board.slides().filter(|&slide| Some(slide) != back).collect();
        let moves_pipe = |slide: &Slide| board.grid()[slide.from()].pipe().is_some();
        if choices.iter().any(moves_pipe) && !dice.one_in(3) {
            choices.retain(moves_pipe);
        }
        if let Some(slide) = dice.pick(&choices).or(back)
            && board.slide(slide).is_ok()
        {
            back = Some(slide.reversed());
        }
    }
    board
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

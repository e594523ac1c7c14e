//! Levels of a given rating.
//!
//! Rating a level rates every position on its shortest solutions too. So a level that is too hard is
//! not wasted: somewhere on the way home, it is just hard enough.

use std::ops::RangeInclusive;

use super::{GenerateError, Level, WorkLimit};
use crate::pipes::{Moves, Size, Twist, rating};
use crate::rating::{Motif, Rating};

/// The budget for rating one level.
const NODES: u64 = 400_000;
/// Among positions this near to the aim, the first is taken, which is the most scrambled.
const NEAR_ENOUGH: u16 = 50;
/// From this rating on, no player who only hauls makes par. Below the other, such a player does.
const NEEDS_A_STEP_BACK: Rating = Rating::new(1700);
const MAY_NEED_A_STEP_BACK: Rating = Rating::new(1100);

/// The pars that suit a rating. A hard level is short and surprising, so they stay low.
pub(super) fn pars(rating: Rating) -> RangeInclusive<Moves> {
    let (min, max) = match rating.get() {
        ..750 => (3, 5),
        750..1000 => (4, 8),
        1000..1400 => (5, 10),
        1400..1800 => (6, 13),
        1800..2300 => (7, 16),
        2300..2450 => (9, 20),
        2450.. => (9, 28),
    };
    Moves::new(min)..=Moves::new(max)
}

/// The ratings that are quick to reach with all of `twists`. A wall seldom matters to a short
/// solution, and a portal leaves the smallest board little room.
pub(super) fn ratings(
    size: Size,
    twists: &[Twist],
    motif: Option<Motif>,
) -> RangeInclusive<Rating> {
    let lowest = match (motif, twists) {
        (_, [Twist::Wall, _, ..] | [_, _, _, ..]) => 1700,
        (Some(Motif::StepBack | Motif::ParkATile | Motif::WrongRoute), _) | (_, [_, _]) => 1200,
        (Some(Motif::LooksPlaced), _) | (_, [_]) => 800,
        _ => Rating::LOWEST.get(),
    };
    let highest = match (size, twists) {
        (Size::SMALLEST, [.., Twist::Portal]) => 1700,
        (Size::SMALLEST, _) | (_, [_, _, _, ..]) => 2100,
        (_, [_, ..]) => 2400,
        _ => Rating::HIGHEST.get(),
    };
    Rating::new(lowest)..=Rating::new(highest)
}

/// The first position on the way home from `level` that suits the `aim` and any `motif`.
pub(super) fn on_the_way(
    level: &Level,
    aim: Rating,
    motif: Option<Motif>,
    work: &mut WorkLimit,
) -> Result<Option<Level>, GenerateError> {
    let positions =
        work.search(NODES, |meter| rating::on_the_way(&level.board, level.par, meter))?;
    let is_near = |rating: Rating| rating.distance(aim) <= Rating::TOLERANCE;
    let fitting = positions.into_iter().filter(|it| pars(aim).contains(&it.1) && is_near(it.2));
    let Some((board, par, _)) = fitting.min_by_key(|it| it.2.distance(aim) / NEAR_ENOUGH) else {
        return Ok(None);
    };
    let appraisal = work.search(NODES, |meter| rating::rate_metered(&board, meter))?;
    let suits = appraisal.is_some_and(|appraisal| {
        let mut wanted = board.grid().twists().map(Twist::motif).chain(motif);
        let steps_back = appraisal.motifs.contains(Motif::StepBack);
        is_near(appraisal.rating)
            && wanted.all(|motif| appraisal.motifs.contains(motif))
            && if steps_back { aim >= MAY_NEED_A_STEP_BACK } else { aim < NEEDS_A_STEP_BACK }
    });
    Ok(suits.then_some(Level { board, par }))
}

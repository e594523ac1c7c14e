//! Finds start positions by searching outward from all solved positions at once.
//!
//! Every slide can be taken back, so the distance at which the search first meets a position is
//! that position's par. The last layer holds the hardest starts there are.

use super::layers::Layers;
use super::yard::{Position, Yard};
use super::{Dice, Effort, GenerateError, Level, solved};
use crate::pipes::{Board, Moves};

/// A start with the tiles of `drawing`, whose par is as near to `aim` as a quick search gets.
pub(super) fn from_every_solution(
    drawing: &Board,
    aim: Moves,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Level, GenerateError> {
    const MOST_SOLVED: usize = 500;
    const MOST_SEEN: usize = 100_000;

    let yard = Yard::of(drawing);
    let solved = yard.as_ref().and_then(|yard| solved::positions(yard, MOST_SOLVED));
    let (Some(yard), Some(solved)) = (yard, solved) else {
        return Ok(Level { board: *drawing, par: Moves::default() });
    };
    search(&yard, solved, aim, MOST_SEEN, dice, effort)
}

/// The start nearest to par `aim` among all positions that slides reach from `drawing`; `None` if
/// those are too many to list.
pub(super) fn within_reach(
    drawing: &Board,
    aim: Moves,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Option<Level>, GenerateError> {
    const MOST_SEEN: usize = 500_000;

    let Some(yard) = Yard::of(drawing) else { return Ok(None) };
    let mut layers = Layers::new(&yard, vec![yard.position()]);
    let mut solved = Vec::new();
    while layers.seen() <= MOST_SEEN {
        effort.check_cancel()?;
        solved.extend(layers.current().iter().filter(|&&found| yard.unpack(found).is_solved()));
        if !layers.advance() {
            return search(&yard, solved, aim, MOST_SEEN, dice, effort).map(Some);
        }
    }
    Ok(None)
}

fn search(
    yard: &Yard,
    solved: Vec<Position>,
    aim: Moves,
    most_seen: usize,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Level, GenerateError> {
    let mut layers = Layers::new(yard, solved);
    while layers.distance() < aim && layers.seen() <= most_seen && layers.advance() {
        effort.check_cancel()?;
    }
    effort.spend(layers.seen());
    let start = dice.pick(layers.current()).unwrap_or(yard.position());
    Ok(Level { board: yard.unpack(start), par: layers.distance() })
}

//! Finds start positions by searching outward from all solved positions at once.
//!
//! Every slide can be taken back, so the distance at which the search first meets a position is
//! that position's par. The last layer holds the hardest starts there are.

use super::layers::Layers;
use super::yard::{Position, Yard};
use super::{Dice, Effort, GenerateError, Level, solved};
use crate::pipes::{Board, Moves};

/// A start with the tiles of `drawing`, as near to par `aim` as a quick search gets.
pub(super) fn from_every_solution(
    drawing: &Board,
    aim: Moves,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Level, GenerateError> {
    const MOST_SOLVED: usize = 500;
    const MOST_SEEN: usize = 200_000;

    let Some(yard) = Yard::of(drawing) else { return Ok(Level::solved(drawing)) };
    match solved::positions(&yard, MOST_SOLVED) {
        Some(solved) if !solved.iter().any(|&position| is_shortcut(&yard.unpack(position))) => {
            search(&yard, solved, aim, MOST_SEEN, dice, effort)
        }
        _ => Ok(Level::solved(drawing)),
    }
}

/// Whether a route has so few movable pipes that the puzzle would only be to fetch them.
fn is_shortcut(solved: &Board) -> bool {
    let movable = solved.grid().passages().filter(|step| solved.grid()[step.cell].is_movable());
    movable.count() < usize::from(solved.size().get() - 1)
}

/// The start nearest to par `aim` among all positions that slides reach from `drawing`; `None` if
/// those are too many to list.
pub(super) fn within_reach(
    drawing: &Board,
    aim: Moves,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Result<Option<Level>, GenerateError> {
    const MOST_SEEN: usize = 1_000_000;

    let Some(yard) = Yard::of(drawing) else { return Ok(None) };
    let mut layers = Layers::new(&yard, vec![yard.position()]);
    let mut positions = layers.current().to_vec();
    while layers.advance() {
        effort.check_cancel()?;
        if layers.seen() > MOST_SEEN {
            return Ok(None);
        }
        positions.extend(layers.current());
    }
    positions.retain(|&position| yard.unpack(position).is_solved());
    search(&yard, positions, aim, usize::MAX, dice, effort).map(Some)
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
    while layers.distance() < aim && layers.forecast(aim) <= most_seen && layers.advance() {
        effort.check_cancel()?;
    }
    effort.spend(layers.seen());
    Ok(Level { board: liveliest(yard, layers.current(), dice), par: layers.distance() })
}

/// Of a few random `starts`, the one with the least of a route in place. Many of the others only
/// walk one pipe home through a crowd of plain tiles.
fn liveliest(yard: &Yard, starts: &[Position], dice: &mut Dice) -> Board {
    const SAMPLES: usize = 4;

    let drawing = yard.board();
    let route = drawing.path();
    let in_place = |start: &Board| {
        route.iter().filter(|step| start.grid()[step.cell] == drawing.grid()[step.cell]).count()
    };
    let samples = (0..SAMPLES).filter_map(|_| dice.pick(starts)).map(|start| yard.unpack(start));
    samples.min_by_key(in_place).unwrap_or(*drawing)
}

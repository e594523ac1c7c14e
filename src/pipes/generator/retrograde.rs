//! Retrograde analysis: finds start positions by searching outward from all solved ones at once.
//!
//! Every slide can be taken back, so the distance at which the search first meets a position is
//! that position's par. The last layer holds the hardest starts there are.

use rustc_hash::FxHashSet;

use super::movable_region::{MovableRegion, SmallBoard, solved_layouts};
use super::{GenerateError, Level, StableRng, WorkLimit};
use crate::pipes::{Board, Moves};

/// A start with the tiles of `drawing`, as near to par `aim` as a quick search gets.
pub(super) fn from_every_solution(
    drawing: &Board,
    aim: Moves,
    rng: &mut StableRng,
    work: &mut WorkLimit,
) -> Result<Level, GenerateError> {
    const MOST_SOLVED: usize = 500;
    const MOST_SEEN: usize = 200_000;

    let Some(region) = MovableRegion::of(drawing) else { return Ok(Level::solved(drawing)) };
    match solved_layouts(&region, MOST_SOLVED) {
        Some(solved) if !solved.iter().any(|&position| is_shortcut(&region.unpack(position))) => {
            search(&region, solved, aim, MOST_SEEN, rng, work)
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
    rng: &mut StableRng,
    work: &mut WorkLimit,
) -> Result<Option<Level>, GenerateError> {
    const MOST_SEEN: usize = 1_000_000;

    let Some(region) = MovableRegion::of(drawing) else { return Ok(None) };
    let mut layers = Layers::new(&region, vec![region.start()]);
    let mut positions = layers.current().to_vec();
    while layers.advance() {
        work.check_cancel()?;
        if layers.seen() > MOST_SEEN {
            return Ok(None);
        }
        positions.extend(layers.current());
    }
    positions.retain(|&position| region.unpack(position).is_solved());
    search(&region, positions, aim, usize::MAX, rng, work).map(Some)
}

fn search(
    region: &MovableRegion,
    solved: Vec<SmallBoard>,
    aim: Moves,
    most_seen: usize,
    rng: &mut StableRng,
    work: &mut WorkLimit,
) -> Result<Level, GenerateError> {
    let mut layers = Layers::new(region, solved);
    while layers.distance() < aim && layers.forecast(aim) <= most_seen && layers.advance() {
        work.check_cancel()?;
    }
    work.spend(layers.seen());
    Ok(Level { board: most_scattered(region, layers.current(), rng), par: layers.distance() })
}

/// Of a few random `starts`, the one with the least of a route in place. Many of the others only
/// walk one pipe home through a crowd of plain tiles.
fn most_scattered(region: &MovableRegion, starts: &[SmallBoard], rng: &mut StableRng) -> Board {
    const SAMPLES: usize = 4;

    let drawing = &region.board;
    let route = drawing.path();
    let in_place = |start: &Board| {
        route.iter().filter(|step| start.grid()[step.cell] == drawing.grid()[step.cell]).count()
    };
    let samples = (0..SAMPLES).filter_map(|_| rng.pick(starts)).map(|start| region.unpack(start));
    samples.min_by_key(in_place).unwrap_or(*drawing)
}

/// The positions at one distance from the nearest of some sources.
struct Layers<'a> {
    region: &'a MovableRegion,
    distance: Moves,
    /// In the order of discovery, which no hash function affects.
    current: Vec<SmallBoard>,
    seen: FxHashSet<SmallBoard>,
}

impl<'a> Layers<'a> {
    fn new(region: &'a MovableRegion, sources: Vec<SmallBoard>) -> Self {
        let seen = sources.iter().copied().collect();
        Self { region, distance: Moves::default(), current: sources, seen }
    }

    const fn distance(&self) -> Moves {
        self.distance
    }

    fn current(&self) -> &[SmallBoard] {
        &self.current
    }

    /// How many positions this layer and those before it hold.
    fn seen(&self) -> usize {
        self.seen.len()
    }

    /// About how many will have been seen at `distance`, to give up early on a search that is too
    /// wide. It looks only a few layers ahead, since layers shrink again in the end.
    fn forecast(&self, distance: Moves) -> usize {
        const HORIZON: u32 = 6;
        let ahead = distance.get().saturating_sub(self.distance.get()).min(HORIZON);
        self.seen() + self.current.len() * ahead as usize
    }

    /// Moves on to the next layer. If there is none, stays and returns `false`.
    fn advance(&mut self) -> bool {
        let mut next = Vec::new();
        for &position in &self.current {
            self.region.each_slide(position, |neighbour| {
                if self.seen.insert(neighbour) {
                    next.push(neighbour);
                }
            });
        }
        if next.is_empty() {
            return false;
        }
        self.current = next;
        self.distance = Moves::new(self.distance.get() + 1);
        true
    }
}

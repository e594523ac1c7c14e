//! Tells a level with a trick from a shuffle.

use std::collections::HashSet;

use popnroll::pipes::solver::{Budget, solve};
use popnroll::pipes::{Board, Cell, Slide, Tile, Twist};

/// Higher is better. `None` if its par is the same without all its twists at once, or if the route
/// leaves one of its crossings, cogs or portals unused.
pub fn of(start: &Board) -> Option<isize> {
    let budget = Budget::default().with_nodes(2_000_000);
    let verdict = solve(start, &budget);
    let slides = verdict.solution()?;
    let bare = solve(&Twist::all().fold(*start, |board, twist| board.without(twist)), &budget);
    if bare.par() == verdict.par() {
        return None;
    }
    let (mut finish, mut moved) = (*start, Vec::new());
    for &slide in slides {
        moved.push(finish.grid()[slide.from()]);
        finish.slide(slide).ok()?;
    }
    let route: Vec<_> = finish.path().iter().map(|passage| passage.cell).collect();
    let is_idle = |(cell, tile): (Cell, Tile)| {
        tile.twist().is_some_and(|twist| twist != Twist::Wall) && !route.contains(&cell)
    };
    if finish.grid().tiles().any(is_idle) {
        return None;
    }

    let count = |fits: fn(&Tile) -> bool| moved.iter().copied().filter(fits).count();
    let looks_placed = |cell: &&Cell| {
        start.grid()[**cell] == finish.grid()[**cell] && slides.iter().any(|it| it.from() == **cell)
    };
    let joined_at_first = start.path().into_iter().map(|passage| passage.cell);
    let false_start = joined_at_first.filter(|&cell| start.grid()[cell] != finish.grid()[cell]);
    let crossed_twice = route.len() - route.iter().collect::<HashSet<_>>().len();
    let detour = bare.par().map_or(0, |par| slides.len().saturating_sub(par.get() as usize));

    let merits = 4 * route.iter().filter(looks_placed).count().min(2)
        + 3 * false_start.count().min(2)
        + 5 * usize::from(start.grid().missed_gems().is_some())
        + 8 * crossed_twice.min(1)
        + 3 * count(|tile| tile.twist().is_some()).min(3)
        + 2 * count(|tile| matches!(tile, Tile::Cog(_))).min(3)
        + detour.min(4)
        + slides.iter().map(|slide| slide.from()).collect::<HashSet<_>>().len();
    let faults = 3 * count(|&tile| tile == Tile::Plain) + 2 * longest_train(slides);
    Some(merits.cast_signed() - faults.cast_signed())
}

/// The most moves in a row that go the same way, which take no thought.
fn longest_train(slides: &[Slide]) -> usize {
    slides.chunk_by(|one, next| one.towards() == next.towards()).map(<[_]>::len).max().unwrap_or(0)
}

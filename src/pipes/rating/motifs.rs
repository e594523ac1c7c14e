//! The motifs that one shortest solution shows.

use super::after;
use crate::pipes::solver::{Meter, Verdict, solve_metered};
use crate::pipes::{Board, Cell, Moves, Slide, Tile, Twist};
use crate::rating::Motif;

/// The cells that one tile passes, from its start on.
type Track = Vec<Cell>;

/// `None` if the budget ends before it is known which twists matter.
pub fn of(start: &Board, slides: &[Slide], meter: &Meter) -> Option<Vec<Motif>> {
    let finish = after(*start, slides)?;
    let route: Vec<_> = finish.path().iter().map(|passage| passage.cell).collect();
    let joined: Vec<_> = start.path().iter().map(|passage| passage.cell).collect();
    let tracks = tracks(slides);
    let is_used = |track: &Track| track.last().is_some_and(|cell| route.contains(cell));
    let is_as_it_ends = |&cell: &Cell| start.grid()[cell] == finish.grid()[cell];
    let looks_placed = |track: &Track| {
        joined.contains(&track[0]) || route.contains(&track[0]) && is_as_it_ends(&track[0])
    };
    let goes_back = |track: &Track| (1..track.len()).any(|it| track[..it].contains(&track[it]));
    let is_brought = |twist| {
        tracks.iter().any(|track| is_used(track) && start.grid()[track[0]].twist() == Some(twist))
    };
    let mut motifs = vec![
        (!tracks.iter().all(is_used)).then_some(Motif::MakeRoom),
        tracks.iter().any(goes_back).then_some(Motif::ParkATile),
        tracks.iter().any(looks_placed).then_some(Motif::LooksPlaced),
    ];
    for twist in start.grid().twists() {
        let needs_decision = match twist {
            Twist::Wall | Twist::Gem => true,
            Twist::Cog => is_brought(twist),
            Twist::Crossing => is_brought(twist) || goes_back(&route),
            Twist::Portal => {
                let legs = route.split(|&cell| matches!(finish.grid()[cell], Tile::Portal(_)));
                legs.filter(|leg| !leg.iter().all(is_as_it_ends)).count() == 2
            }
        };
        let is_needed = needs_decision && matters(twist, start, Moves::of(slides), meter)?;
        motifs.push(is_needed.then_some(twist.motif()));
    }
    Some(motifs.into_iter().flatten().collect())
}

/// Whether the par would be another without `twist`, if the budget is enough to tell.
pub fn matters(twist: Twist, board: &Board, par: Moves, meter: &Meter) -> Option<bool> {
    match solve_metered(&board.without(twist), meter) {
        Verdict::Undecided { .. } => None,
        verdict => Some(verdict.par() != Some(par)),
    }
}

fn tracks(slides: &[Slide]) -> Vec<Track> {
    let mut tracks = Vec::<Track>::new();
    for slide in slides {
        match tracks.iter_mut().find(|track| track.last() == Some(&slide.from())) {
            Some(track) => track.push(slide.to()),
            None => tracks.push(vec![slide.from(), slide.to()]),
        }
    }
    tracks
}

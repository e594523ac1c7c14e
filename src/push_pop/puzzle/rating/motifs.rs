//! The motifs that one best clearing shows.

use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Push, Wave};
use crate::rating::Motif;

const LONG_CASCADE: usize = 4;

pub fn of(puzzle: &Puzzle, pushes: &[Push]) -> impl Iterator<Item = Motif> + use<> {
    let stacks = puzzle.stacks();
    let on_board = stacks.rules().positions().flat_map(|it| stacks.digits(it)).count();
    let longest = pushes.iter().map(|push| push.waves().len()).max().unwrap_or(0);
    let mut fates = (0..pushes.len()).filter_map(|turn| fate(&pushes[turn..]));
    let motifs = [
        (pushes.iter().flat_map(Push::waves).any(|it| it.matches().len() > 1), Motif::TwoLines),
        (fates.clone().any(|it| it == Fate::Waits), Motif::Order),
        (fates.any(|it| it == Fate::IsCovered), Motif::BuryTheTrigger),
        (longest >= LONG_CASCADE, Motif::LongCascade),
        (pushes.len() > on_board && longest > 1, Motif::BuildFromNothing),
    ];
    motifs.into_iter().filter_map(|(is_shown, motif)| is_shown.then_some(motif))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    /// On top of its stack, until it pops.
    Waits,
    IsCovered,
}

/// What becomes of the first digit of `pushes`, if it pops nothing.
fn fate(pushes: &[Push]) -> Option<Fate> {
    let (first, later) = pushes.split_first().filter(|(first, _)| first.waves().is_empty())?;
    let pops_it =
        |wave: &Wave| wave.matches().iter().any(|it| it.positions().contains(&first.position()));
    later.iter().find_map(|push| {
        let covers = (push.position() == first.position()).then_some(Fate::IsCovered);
        covers.or_else(|| push.waves().iter().any(pops_it).then_some(Fate::Waits))
    })
}

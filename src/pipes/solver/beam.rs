//! Finds a good solution quickly, with no promise that it is the shortest.

use super::Limit;
use super::floor::Step;
use super::goal::Goal;
use super::judge::{Judge, Score};
use super::matching::Matching;
use super::meter::{Meter, Stock};
use super::puzzle::Puzzle;
use super::routes::Route;

/// A position in the beam.
#[derive(Clone, Copy)]
struct Runner {
    matching: Matching,
    /// The last step, as a place in the trail.
    footprint: Option<usize>,
}

#[derive(Clone, Copy)]
struct Footprint {
    step: Step,
    previous: Option<usize>,
}

/// A step that a runner could take next.
#[derive(Clone, Copy)]
struct Candidate {
    score: Score,
    runner: usize,
    step: Step,
}

/// A breadth-first search that keeps only the most promising positions at each depth.
#[derive(Clone, Copy)]
pub struct Beam {
    /// How many positions it keeps.
    pub width: usize,
    /// How deep it looks.
    pub moves: usize,
}

impl Beam {
    pub fn search<'a>(
        self,
        puzzle: &Puzzle,
        route: Route,
        meter: &'a Meter<'a>,
    ) -> Result<Option<Vec<Step>>, Limit> {
        let (floor, goal) = (&puzzle.floor, Goal::new(puzzle, route));
        let Some(mut next) = Matching::new(&goal) else { return Ok(None) };
        let mut judge = Judge::new(&goal, meter);
        let mut trail = Stock::new(meter);
        let mut candidates = Stock::new(meter);
        let (mut runners, mut next_runners) = (Stock::new(meter), Stock::new(meter));
        runners.push(Runner { matching: next, footprint: None })?;
        for ceiling in (0..self.moves).rev() {
            candidates.clear();
            for (runner, Runner { matching, .. }) in runners.iter().enumerate() {
                for step in floor.steps_into(matching.holes) {
                    meter.tick()?;
                    if next.follow(matching, step, ceiling, &goal)
                        && let Some(score) = judge.score(&next, step)?
                    {
                        candidates.push(Candidate { score, runner, step })?;
                    }
                }
            }
            if candidates.is_empty() {
                break;
            }
            next_runners.clear();
            for Candidate { runner, step, .. } in best_of(&candidates, self.width) {
                meter.tick()?;
                let Runner { matching, footprint: previous } = &runners[runner];
                next.follow(matching, step, ceiling, &goal);
                trail.push(Footprint { step, previous: *previous })?;
                if next.meets(&goal) {
                    return Ok(Some(retrace(&trail)));
                }
                next_runners.push(Runner { matching: next, footprint: Some(trail.len() - 1) })?;
            }
            std::mem::swap(&mut runners, &mut next_runners);
        }
        Ok(None)
    }
}

/// The `count` candidates with the lowest scores. Scores span a narrow range, so a pass for each
/// beats a sort.
fn best_of(candidates: &[Candidate], count: usize) -> impl Iterator<Item = Candidate> {
    let scores = candidates.iter().map(|candidate| candidate.score);
    let range = scores.clone().min().unwrap_or(0)..=scores.max().unwrap_or(0);
    let scoring = |score| candidates.iter().copied().filter(move |it| it.score == score);
    range.flat_map(scoring).take(count)
}

/// The steps that lead to the last footprint.
fn retrace(trail: &[Footprint]) -> Vec<Step> {
    let footprints = std::iter::successors(trail.last(), |last| trail.get(last.previous?));
    let mut steps: Vec<_> = footprints.map(|footprint| footprint.step).collect();
    steps.reverse();
    steps
}

//! The most that some [schedules](super::schedules) can score, however they are cut into cascades.

use std::array::from_fn;

use super::relaxation::STACKS;
use crate::push_pop::puzzle::LONGEST_HAND;
use crate::push_pop::{Rules, Score};

/// A wave takes three digits at least.
const MOST_WAVES: usize = (STACKS * Rules::STANDARD.depth() as usize + LONGEST_HAND) / 3;
/// For what cannot be. No points that are added to it bring it up to zero.
const NEVER: i16 = i16::MIN;

/// Points, by the waves that the latest cascade has had so far.
type ByWaves = [i16; MOST_WAVES + 1];

#[derive(Clone, Copy)]
pub struct Ceiling {
    /// Where the latest cascade is the only one.
    single: ByWaves,
    several: ByWaves,
}

impl Ceiling {
    /// Before any wave.
    pub const START: Self = {
        let mut single = [NEVER; _];
        single[0] = 0;
        Self { single, several: [NEVER; _] }
    };

    /// With one more wave of so many `points`. Only one that `can_be_first` starts a cascade, and
    /// it `is_interrupted` if a push must come between it and some earlier wave.
    pub fn then(&self, points: Score, can_be_first: bool, is_interrupted: bool) -> Self {
        let points = small(points);
        let longer = |before: &ByWaves| {
            let mut after = [NEVER; _];
            for ((number, after), before) in (1..).zip(&mut after[1..]).zip(before) {
                *after = before + points * number;
            }
            after[1] = if can_be_first { after[1] } else { NEVER };
            after
        };
        let single = if is_interrupted { [NEVER; _] } else { longer(&self.single) };
        let mut several = longer(&self.several);
        several[0] = single.into_iter().chain(several).max().unwrap_or(NEVER);
        Self { single, several }
    }

    pub fn or(self, other: Self) -> Self {
        let higher = |one: ByWaves, other: ByWaves| from_fn(|waves| one[waves].max(other[waves]));
        Self {
            single: higher(self.single, other.single),
            several: higher(self.several, other.several),
        }
    }

    /// The most that they add to `later` waves of so many plain points, whose numbers they raise.
    pub fn before(&self, later: Score, is_interrupted: bool) -> Option<Score> {
        let later = small(later);
        let most = |by_waves: &ByWaves| {
            (0..)
                .zip(by_waves)
                .fold(NEVER, |most, (waves, points)| most.max(points + waves * later))
        };
        let single = if is_interrupted { NEVER } else { most(&self.single) };
        u64::try_from(single.max(most(&self.several))).ok().map(Score::new)
    }
}

/// No clearing comes near the limit: nineteen waves of a run each score 5,700.
fn small(points: Score) -> i16 {
    points.get().try_into().unwrap_or(0)
}

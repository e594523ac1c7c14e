//! Looks past the preview, into a few imagined futures.
//!
//! A first push is worth more than its best plan if it keeps several good ones open, since the next
//! digits will be in view by the time that one must be chosen. The futures are always the same, and
//! have nothing to do with the question list.

use std::cmp::Reverse;

use super::evaluator::{Value, Work};
use super::search::{Plan, Search, Turn};
use crate::push_pop::{Digit, Pushes};

/// How many first pushes are weighed, and how far one may be behind the best.
const CANDIDATES: usize = 3;
const MARGIN: Value = Value::of_points(40);
/// How many of a candidate's plans meet the first digit of a future, and how many the second.
const WIDTHS: [usize; 2] = [4, 1];
/// Each digit comes once in each place. With more places, a plan would count on knowing them.
const FUTURES: [[u8; 2]; 10] =
    [[0, 4], [1, 7], [2, 0], [3, 3], [4, 6], [5, 9], [6, 2], [7, 5], [8, 8], [9, 1]];

/// Of `plans`, which have the best first, the one whose first push does best over all futures. Its
/// value is then that mean. So many pushes are `left` after the plans.
pub fn best(plans: &[Plan], left: Pushes, search: &mut Search) -> Option<Plan> {
    let highest = plans.first()?.value;
    let mut candidates: Vec<&Plan> = Vec::new();
    for plan in plans.iter().take_while(|plan| plan.value + MARGIN >= highest) {
        if candidates.len() < CANDIDATES && candidates.iter().all(|it| it.first != plan.first) {
            candidates.push(plan);
        }
    }
    let weighed = candidates.into_iter().map(|plan| {
        let alike = plans.iter().filter(|it| it.first == plan.first);
        let beam: Vec<_> = alike.take(WIDTHS[0]).cloned().collect();
        let values = FUTURES.map(|future| best_in(future, beam.clone(), left, search).0);
        let mean = values.iter().sum::<i64>() / i64::try_from(values.len()).unwrap_or(1);
        Plan { value: Value(mean), ..plan.clone() }
    });
    weighed.min_by_key(|plan| Reverse(plan.value))
}

/// The most that one of the plans in `beam` is worth, if that `future` follows.
fn best_in(future: [u8; 2], mut beam: Vec<Plan>, left: Pushes, search: &mut Search) -> Value {
    for (digit, left) in future.into_iter().filter_map(Digit::new).zip((0..left.get()).rev()) {
        search.lengthen(&mut beam, Turn { digit, left_after: Some(Pushes::new(left)) }, Work::ANY);
        beam.truncate(WIDTHS[1]);
    }
    // A sprint that is lost just scores no more.
    beam.first().map(|plan| plan.worth(Value::default())).unwrap_or_default()
}

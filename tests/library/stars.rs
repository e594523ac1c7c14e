//! The stars for a solved level.

use popnroll::pipes::{Moves, Stars};

#[test]
fn par_earns_three_and_half_as_much_again_earns_two() {
    for (par, most_for_two) in [(1, 2), (2, 3), (3, 5), (4, 6), (9, 14), (20, 30)] {
        let earned = |moves| Stars::earned(Moves::new(moves), Moves::new(par));
        assert_eq!(
            [par, par + 1, most_for_two, most_for_two + 1].map(earned),
            [Stars::Three, Stars::Two, Stars::Two, Stars::One],
            "par {par}"
        );
    }
}

#[test]
fn a_level_that_starts_solved_earns_three() {
    assert_eq!(Stars::earned(Moves::new(0), Moves::new(0)), Stars::Three);
}

#[test]
fn allowances_give_the_thresholds() {
    let allowances = [Stars::Three, Stars::Two, Stars::One].map(|s| s.allowance(Moves::new(7)));
    assert_eq!(allowances, [Some(Moves::new(7)), Some(Moves::new(11)), None]);
    assert_eq!(Stars::Two.allowance(Moves::new(u32::MAX)), Some(Moves::new(u32::MAX)));
}

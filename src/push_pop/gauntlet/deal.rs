//! A round's board and digits. Each digit has a random stream of its own, so that a charm changes only
//! those that it must, and two players with one seed share all the others.

use super::variant::Variant;
use crate::push_pop::{Digit, Position, Rules, Scoring, Stacks};
use crate::seed::{Seed, StableRng};

/// The digits up to `highest`, in the order in which this stream would deal them.
pub(super) fn choices(seed: Seed, highest: u8) -> impl Iterator<Item = Digit> + Clone {
    let mut values = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    StableRng::new(seed).shuffle(&mut values);
    values.into_iter().filter(move |&value| value <= highest).filter_map(Digit::new)
}

pub(super) fn digits(seed: Seed, highest: u8) -> impl Iterator<Item = Digit> {
    (0..).filter_map(move |index| choices(seed.nth(index), highest).next())
}

/// No line of it matches.
pub(super) fn board(seed: Seed, variant: &Variant<'_>) -> Stacks {
    let (mut stacks, terms) = (Stacks::new(Rules::STANDARD), variant.terms);
    let stream = |position: Position| seed.nth(position.get().into());
    let mut tops = Vec::new();
    // Some builds pop every arrangement of four digits, and so need a higher one among the tops.
    (terms.highest..=9).any(|highest| {
        let streams = Rules::STANDARD.positions().map(|it| choices(stream(it).nth(0), highest));
        choose_tops(&mut tops, &streams.collect::<Vec<_>>(), variant)
    });
    for (position, top) in Rules::STANDARD.positions().zip(tops) {
        // A shut stack cannot be filled again, so it begins full.
        let layers =
            if terms.shut.contains(&position) { Rules::STANDARD.depth() } else { terms.layers };
        // From the top down, so that one more layer goes under the same ones.
        let pile: Vec<_> = digits(stream(position), terms.highest).take(layers.into()).collect();
        stacks.extend(position, pile.into_iter().skip(1).rev().chain([top]));
    }
    stacks
}

/// Backtracks to the first of its `choices` for each stack with which nothing pops.
fn choose_tops(
    tops: &mut Vec<Digit>,
    choices: &[impl Iterator<Item = Digit> + Clone],
    variant: &Variant<'_>,
) -> bool {
    let Some(next) = choices.get(tops.len()) else { return true };
    next.clone().any(|digit| {
        tops.push(digit);
        let is_found = !has_match(tops, variant) && choose_tops(tops, choices, variant);
        if !is_found {
            tops.pop();
        }
        is_found
    })
}

/// Among the lines that lie wholly within the first stacks, whose `tops` these are.
fn has_match(tops: &[Digit], variant: &Variant<'_>) -> bool {
    variant.lines(Rules::STANDARD).any(|line| {
        match [0, 1, 2].map(|place| tops.get(usize::from(line[place].get()))) {
            [Some(&a), Some(&b), Some(&c)] => variant.pattern(&[a, b, c]).is_some(),
            _ => false,
        }
    })
}

//! Finds the best clearing by playing backwards from the empty board, along the
//! [schedules](super::schedules) that can still beat the best so far.

use super::Clearing;
use super::relaxation::{STACKS, holdings_of};
use super::schedules::{Scheduler, Schedules, Step, Stock};
use super::waves::Wave;
use crate::budget::{Budget, Limit};
use crate::push_pop::line_table::{LineTable, Nibble};
use crate::push_pop::packed_stacks::{PackedStacks, Positions};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Combo, Digit, Position, Rules, Score, Stacks};

/// A moment in a clearing, of which all that follows is decided.
#[derive(Clone)]
struct Ending {
    stacks: PackedStacks,
    /// The digits of the hand that have been pushed by then.
    pushed: usize,
    /// How many of each stack's digits came from the hand.
    from_hand: [u8; STACKS],
    /// The stacks that have any.
    covered: Positions,
    /// Of what follows, if the next wave is the first of its cascade.
    points: Score,
    /// What that rises by for each wave that comes before in that cascade.
    rise: Score,
}

struct Search<'a> {
    hand: &'a [Digit],
    table: &'a LineTable,
    budget: &'a Budget,
    nodes: u64,
    /// Of the ending that is being searched.
    positions: Vec<Position>,
    best: &'a mut Option<Clearing>,
}

/// Raises `best` as far as `budget` goes, of which so many `nodes` are spent.
pub fn improve(
    best: &mut Option<Clearing>,
    puzzle: &Puzzle,
    budget: &Budget,
    nodes: u64,
) -> Result<(), Limit> {
    let (stock, hand, table) = (Stock::of(puzzle), puzzle.hand(), &LineTable::new(Rules::STANDARD));
    let waves = Wave::all(table, &holdings_of(stock.stacks), stock.hand);
    let mut scheduler = Scheduler::new(budget, nodes);
    let Some(schedules) = scheduler.schedules(stock, &Vec::from_iter(&waves))? else {
        return Ok(());
    };
    let cleared = Ending {
        stacks: PackedStacks::of(&Stacks::new(Rules::STANDARD)),
        pushed: hand.len(),
        from_hand: [0; STACKS],
        covered: Positions::default(),
        points: Score::default(),
        rise: Score::default(),
    };
    let positions = vec![Position::default(); hand.len()];
    Search { hand, table, budget, nodes: scheduler.nodes, positions, best }
        .go_back(&cleared, &schedules)
}

impl Search<'_> {
    fn go_back(&mut self, ending: &Ending, schedules: &Schedules) -> Result<(), Limit> {
        if !self.is_promising(ending.points, ending.rise, ending.covered, schedules) {
            return Ok(());
        }
        let Some(place) = ending.pushed.checked_sub(1) else {
            *self.best = Some(Clearing { positions: self.positions.clone(), score: ending.points });
            return Ok(());
        };
        for step in &schedules.last_steps {
            self.nodes += 1;
            self.budget.check(self.nodes)?;
            if let Some(before) = self.unpop(ending, step) {
                self.go_back(&before, &step.earlier)?;
            }
        }
        for position in Rules::STANDARD.positions() {
            if let Some(before) = self.unpush(ending, position, place) {
                self.positions[place] = position;
                self.go_back(&before, schedules)?;
            }
        }
        Ok(())
    }

    fn is_promising(
        &self,
        points: Score,
        rise: Score,
        covered: Positions,
        earlier: &Schedules,
    ) -> bool {
        // A stack's own digit must have popped before the hand's was pushed there.
        let most = earlier.ceiling.before(rise, covered.meets(earlier.stocked));
        most.map(|most| points + most) > self.best.as_ref().map(Clearing::score)
    }

    /// Lays the wave of `step` on the board, if it and nothing else would then pop.
    fn unpop(&self, after: &Ending, Step { wave, from_hand, earlier }: &Step) -> Option<Ending> {
        if wave.stacks.without(*from_hand).meets(after.covered) {
            return None;
        }
        let rise = after.rise + wave.points;
        let (points, covered) = (after.points + rise, after.covered | *from_hand);
        if !self.is_promising(points, rise, covered, earlier) {
            return None;
        }
        let mut before = Ending { covered, points, rise, ..after.clone() };
        for &(position, digit) in &wave.digits {
            if !before.stacks.has_room(position, self.table) {
                return None;
            }
            before.stacks.place(position, digit);
            before.from_hand[usize::from(position.get())] += u8::from(from_hand.contains(position));
        }
        (self.popping(&before) == wave.stacks && self.follows_hand(&before)).then_some(before)
    }

    /// Takes the digit at that `place` in the hand off a stack, if no line then matches.
    fn unpush(&self, after: &Ending, position: Position, place: usize) -> Option<Ending> {
        let is_top = after.stacks.top(position) == Nibble::of(self.hand[place]);
        if !is_top || !after.covered.contains(position) {
            return None;
        }
        let mut before = Ending { pushed: place, rise: Score::default(), ..after.clone() };
        before.stacks.pop(position, 1);
        let from_hand = &mut before.from_hand[usize::from(position.get())];
        *from_hand -= 1;
        if *from_hand == 0 {
            before.covered = before.covered.without([position].into_iter().collect());
        }
        (self.popping(&before).is_empty() && self.follows_hand(&before)).then_some(before)
    }

    fn popping(&self, ending: &Ending) -> Positions {
        ending.stacks.next_wave::<3>(Combo::new(1), self.table).0
    }

    /// Whether the hand's digits lie in each stack in an order that it can have given them.
    fn follows_hand(&self, ending: &Ending) -> bool {
        Rules::STANDARD.positions().zip(ending.from_hand).all(|(position, count)| {
            let mut pushed = self.hand[..ending.pushed].iter().rev().map(|&it| Nibble::of(it));
            (0..count).all(|cover| pushed.any(|it| it == ending.stacks.under(position, cover)))
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::push_pop::Game;
    use crate::push_pop::puzzle::generator::{Seed, play_backwards};
    use crate::push_pop::puzzle::solver::dfs;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            max_global_rejects: 100_000,
            ..ProptestConfig::with_cases(400)
        })]

        #[test]
        fn it_finds_the_best_of_every_push(
            waves in prop::collection::vec(prop_oneof![3 => Just(0), 2 => 1..4_u8], 1..=6),
            seed in any::<u64>(),
            turns in 0..2_usize,
        ) {
            let waves: Vec<_> = waves.into_iter().map(Combo::new).collect();
            let made = (0..20).find_map(|index| play_backwards(&waves, Seed::new(seed).nth(index)));
            let made = made.ok_or(TestCaseError::reject("no puzzle"))?;
            // The same digits in another order have the same schedules, and often no clearing.
            let mut hand = made.hand().to_vec();
            hand.rotate_left(turns);
            let puzzle = Puzzle::new(made.stacks().clone(), &hand)?;

            let (mut best, budget) = (None, Budget::default());
            improve(&mut best, &puzzle, &budget, 0)?;
            let played = |clearing: &Clearing| {
                let push = |mut game: Game, &position| game.push(position).ok().map(|_| game);
                let game = clearing.positions.iter().try_fold(puzzle.game(), push)?;
                game.is_cleared().then(|| game.score())
            };
            let expected = dfs::search(&puzzle, &budget).best();
            prop_assert_eq!(best.as_ref().map(Clearing::score), expected, "{}", puzzle);
            prop_assert_eq!(best.as_ref().and_then(played), expected, "{}", puzzle);
        }
    }
}

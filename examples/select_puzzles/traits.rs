//! What a puzzle's best clearing asks of the player.

use std::collections::HashSet;

use popnroll::push_pop::puzzle::Puzzle;
use popnroll::push_pop::puzzle::solver::{Budget, solve, yields_to_greed};
use popnroll::push_pop::{Game, Match, Pattern, Push, Score, Wave};

const MOST_CLEARINGS: u64 = 3;

/// Whether a digit of the hand is covered by the next, to pop once a cascade uncovers it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Trigger {
    #[default]
    NotBuried,
    /// By the push that sets the cascade off.
    BuriedLast,
    /// By one that pops nothing; the last push goes elsewhere.
    BuriedEarly,
}

#[derive(Default)]
pub struct Traits {
    pub best: Score,
    pub longest_combo: usize,
    /// In the first wave of a push.
    pub most_lines_at_once: usize,
    /// No greedy player clears it.
    pub needs_patience: bool,
    /// The first digit could pop a run for more than it is to score.
    pub turns_down_a_run: bool,
    pub trigger: Trigger,
    /// Pushes off the best clearing that pop something.
    false_leads: usize,
    /// How many of the eight lines it pops.
    lines_used: usize,
    digits: usize,
    different_digits: usize,
    /// 1 if there are any.
    other_clearings: usize,
}

impl Traits {
    /// `None` if it has no clearing, or too many.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let verdict = solve(puzzle, &Budget::default());
        let clearings = verdict.clearings().filter(|&count| count <= MOST_CLEARINGS)?;
        let (best, stacks) = (verdict.clearing()?, puzzle.stacks());
        let digits: Vec<_> = stacks.rules().positions().flat_map(|it| stacks.digits(it)).collect();
        let mut traits = Self {
            best: best.score(),
            needs_patience: !yields_to_greed(puzzle),
            digits: digits.len(),
            different_digits: digits.iter().collect::<HashSet<_>>().len(),
            other_clearings: usize::from(clearings > 1),
            ..Self::default()
        };
        let (mut game, mut pushes) = (puzzle.game(), Vec::<Push>::new());
        for &position in best.positions() {
            let others: Vec<_> =
                popping_pushes(&game).filter(|it| it.position() != position).collect();
            let push = game.push(position).ok()?;
            traits.false_leads += others.len();
            traits.turns_down_a_run |= pushes.is_empty()
                && others.iter().any(|other| other.points() > push.points() && pops_a_run(other));
            let covers =
                pushes.last().is_some_and(|it| it.position() == position && it.waves().is_empty());
            match push.waves().len() {
                2.. if covers => traits.trigger = Trigger::BuriedLast,
                0 if covers
                    && best.positions().last() != Some(&position)
                    && traits.trigger == Trigger::NotBuried =>
                {
                    traits.trigger = Trigger::BuriedEarly;
                }
                _ => {}
            }
            pushes.push(push);
        }
        let waves = pushes.iter().flat_map(Push::waves);
        let lines: HashSet<_> = waves.flat_map(Wave::matches).map(Match::positions).collect();
        traits.lines_used = lines.len();
        traits.longest_combo = pushes.iter().map(|push| push.waves().len()).max()?;
        let first_waves = pushes.iter().filter_map(|push| push.waves().first());
        traits.most_lines_at_once = first_waves.map(|wave| wave.matches().len()).max()?;
        Some(traits)
    }

    /// Temptation and variety count for it; clutter, and a choice of answers, against.
    pub fn interest(&self) -> isize {
        let merits = 3 * (self.false_leads.min(4) + self.lines_used + self.different_digits.min(3));
        merits.cast_signed() - (self.digits + self.other_clearings).cast_signed()
    }
}

fn popping_pushes(game: &Game) -> impl Iterator<Item = Push> {
    let pushes = game.rules().positions().filter_map(|position| game.clone().push(position).ok());
    pushes.filter(|push| !push.waves().is_empty())
}

fn pops_a_run(push: &Push) -> bool {
    let mut lines = push.waves().iter().take(1).flat_map(Wave::matches);
    lines.any(|line| line.pattern() == Pattern::Run)
}

//! Finds the row evaluator's costs by the cross-entropy method: try many near the present ones,
//! move to the mean of those that survive longest, repeat.

use std::array;
use std::cmp::Reverse;

use popnroll::push_pop::coach::Knowledge;
use popnroll::push_pop::coach::training::{Costs, LineTable, RowEvaluator, Work, best_plan};
use popnroll::push_pop::{Game, Pushes, Questions, Rules, RulesError};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::FIRST_SEED;

type Parameters = [i64; 7];

const START: Parameters = [5500, 200, 3000, 140, 25, 90, 2200];
const GENERATIONS: u64 = 12;
const CANDIDATES: usize = 24;
const ELITES: u8 = 6;
/// Sizes and depths at which games end soon enough to tell good costs from bad.
const BOARDS: [(u8, u8); 2] = [(4, 4), (5, 4)];
const GAMES: u64 = 8;
const BUDGET: Work = Work(5_000);
const LONGEST_GAME: Pushes = Pushes::new(1000);

pub(super) fn best_costs() -> Result<Costs, RulesError> {
    let mut random = Pcg32::new(FIRST_SEED, 0);
    let mut mean = START;
    for generation in 0..GENERATIONS {
        let mut trials = Vec::new();
        for _ in 0..CANDIDATES {
            let parameters = mean.map(|parameter| {
                let spread = parameter.abs() / 2 + 20;
                parameter + random.random_range(-spread..=spread)
            });
            trials.push((
                pushes_survived(costs(parameters), FIRST_SEED + generation * GAMES)?,
                parameters,
            ));
        }
        trials.sort_by_key(|&(pushes, _)| Reverse(pushes));
        let elites = &trials[..ELITES.into()];
        let sum = |parameter: usize| {
            elites.iter().map(|(_, parameters)| parameters[parameter]).sum::<i64>()
        };
        mean = array::from_fn(|parameter| sum(parameter) / i64::from(ELITES));
        eprintln!("{:>8} pushes at the median, next {mean:?}", trials[CANDIDATES / 2].0);
    }
    Ok(costs(mean))
}

const fn costs(
    [strays, most_strays, gap, most_gaps, unwanted, unwanted_without_room, no_room]: Parameters,
) -> Costs {
    Costs { strays, most_strays, gap, most_gaps, unwanted, unwanted_without_room, no_room }
}

fn pushes_survived(costs: Costs, first_seed: u64) -> Result<u32, RulesError> {
    let mut pushes = 0;
    for (size, depth) in BOARDS {
        let rules = Rules::STANDARD.with_size(size)?.with_depth(depth)?.with_preview(2)?;
        let table = LineTable::new(rules);
        for seed in first_seed..first_seed + GAMES {
            let mut game = Game::new(rules, Questions::random(seed)).with_limit(LONGEST_GAME);
            let mut row_evaluator = RowEvaluator::new(&table, costs);
            while best_plan(&Knowledge::of(&game), &table, &mut row_evaluator, BUDGET)
                .is_some_and(|plan| game.push(plan.first).is_ok())
            {
                pushes += 1;
            }
        }
    }
    Ok(pushes)
}

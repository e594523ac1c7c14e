//! Finds the mason's costs by the cross-entropy method: try many near the present ones, move to
//! the mean of those that survive longest, repeat.

use std::array;
use std::cmp::Reverse;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::FIRST_SEED;
use crate::push_pop::coach::judge::Effort;
use crate::push_pop::coach::layout::Layout;
use crate::push_pop::coach::mason::{Costs, Mason};
use crate::push_pop::coach::{Knowledge, search};
use crate::push_pop::{Game, Pushes, Questions, Rules, RulesError};

type Genes = [i64; 7];

const START: Genes = [5500, 200, 3000, 140, 25, 90, 2200];
const GENERATIONS: u64 = 12;
const CANDIDATES: usize = 24;
const PARENTS: u8 = 6;
/// Sizes and depths at which games end soon enough to tell good costs from bad.
const BOARDS: [(u8, u8); 2] = [(4, 4), (5, 4)];
const GAMES: u64 = 8;
const BUDGET: Effort = Effort(5_000);
const LONGEST_GAME: Pushes = Pushes::new(1000);

pub(super) fn best_costs() -> Result<Costs, RulesError> {
    let mut random = Pcg32::new(FIRST_SEED, 0);
    let mut mean = START;
    for generation in 0..GENERATIONS {
        let mut trials = Vec::new();
        for _ in 0..CANDIDATES {
            let genes = mean.map(|gene| {
                let spread = gene.abs() / 2 + 20;
                gene + random.random_range(-spread..=spread)
            });
            trials.push((pushes_survived(costs(genes), FIRST_SEED + generation * GAMES)?, genes));
        }
        trials.sort_by_key(|&(pushes, _)| Reverse(pushes));
        let parents = &trials[..PARENTS.into()];
        let sum = |gene: usize| parents.iter().map(|(_, genes)| genes[gene]).sum::<i64>();
        mean = array::from_fn(|gene| sum(gene) / i64::from(PARENTS));
        println!("{:>8} pushes at the median, next {mean:?}", trials[CANDIDATES / 2].0);
    }
    Ok(costs(mean))
}

const fn costs([rubble, heap, gap, lag, unwanted, homeless, cramped]: Genes) -> Costs {
    Costs { rubble, heap, gap, lag, unwanted, homeless, cramped }
}

fn pushes_survived(costs: Costs, first_seed: u64) -> Result<u32, RulesError> {
    let mut pushes = 0;
    for (size, depth) in BOARDS {
        let rules = Rules::STANDARD.with_size(size)?.with_depth(depth)?.with_preview(2)?;
        let layout = Layout::new(rules);
        for seed in first_seed..first_seed + GAMES {
            let mut game = Game::new(rules, Questions::random(seed)).with_limit(LONGEST_GAME);
            let mut mason = Mason::new(&layout, costs);
            while search::best_plan(&Knowledge::of(&game), &layout, &mut mason, BUDGET)
                .is_some_and(|plan| game.push(plan.first).is_ok())
            {
                pushes += 1;
            }
        }
    }
    Ok(pushes)
}

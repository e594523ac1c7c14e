//! The evaluator of 3×3 boards, where lines cross too often for a rule of thumb: a small neural
//! network, trained by self-play.

pub mod amount;
mod chain;
pub mod features;
pub mod network;

use features::FeatureExtractor;
use network::{Network, Stage};

use super::evaluator::{Evaluator, Value, Work};
use crate::push_pop::line_table::LineTable;
use crate::push_pop::packed_stacks::PackedStacks;
use crate::push_pop::{Pushes, Rules};

const SPRINT: Network<'_> = Network(&include!("network_evaluator/sprint.txt"));
const SURVIVAL: Network<'_> = Network(&include!("network_evaluator/survival.txt"));

/// The most pushes left in each stage of a sprint but the earliest. Short stages near the end
/// let the network time its last combo.
const SPRINT_STAGES: [u32; 15] = [1, 2, 3, 5, 7, 10, 14, 19, 25, 32, 40, 50, 62, 75, 88];
/// Roughly what a sprint scores with each push. The network learns only the difference.
pub const SPRINT_PACE: i64 = 20;

/// What a network has learnt to play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The most points before the pushes run out.
    Sprint,
    /// Room on the board first, and points second.
    Survival,
}

impl Objective {
    /// Long combos crowd the board. They are worth that risk only with deep stacks, and when the
    /// game will soon end anyway.
    pub fn suited_to(rules: Rules, pushes_left: Option<Pushes>) -> Self {
        let ends_soon = pushes_left.is_some_and(|left| left <= Pushes::SPRINT);
        let is_deep = rules.depth() >= Rules::STANDARD.depth();
        if ends_soon && is_deep { Self::Sprint } else { Self::Survival }
    }

    pub fn stage(self, rules: Rules, pushes_left: Option<Pushes>) -> Stage {
        let left = pushes_left.map_or(u32::MAX, Pushes::get);
        Stage(match self {
            Self::Sprint => SPRINT_STAGES.partition_point(|&most| most < left),
            Self::Survival => usize::from(rules.depth() - 1),
        })
    }
}

pub struct NetworkEvaluator<'a> {
    rules: Rules,
    objective: Objective,
    network: Network<'a>,
    extractor: FeatureExtractor<'a>,
}

impl<'a> NetworkEvaluator<'a> {
    pub fn new(table: &'a LineTable, objective: Objective, network: Network<'a>) -> Self {
        Self { rules: table.rules(), objective, network, extractor: FeatureExtractor::new(table) }
    }

    pub fn trained(table: &'a LineTable, objective: Objective) -> Self {
        let network = match objective {
            Objective::Sprint => SPRINT,
            Objective::Survival => SURVIVAL,
        };
        Self::new(table, objective, network)
    }
}

impl Evaluator for NetworkEvaluator<'_> {
    fn evaluate(&mut self, stacks: &PackedStacks, pushes_left: Option<Pushes>) -> (Value, Work) {
        let (features, work) = self.extractor.extract(stacks);
        let estimate =
            self.network.estimate(&features, self.objective.stage(self.rules, pushes_left));
        let left = pushes_left.map_or(0, |left| i64::from(left.get()));
        let value = match self.objective {
            Objective::Sprint => estimate + Value::of_points(SPRINT_PACE * left),
            Objective::Survival => estimate.faded(pushes_left),
        };
        (value, work)
    }
}

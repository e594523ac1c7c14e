//! What the coach plays for, and the network that has learnt it.

use super::features::Features;
use super::network::{Network, Stage, Worth};
use crate::push_pop::{Pushes, Rules};

const SPRINT: Network<'_> = Network(&include!("weights/sprint.txt"));
const SURVIVAL_3: Network<'_> = Network(&include!("weights/survival-3.txt"));
const SURVIVAL_4: Network<'_> = Network(&include!("weights/survival-4.txt"));
const SURVIVAL_5: Network<'_> = Network(&include!("weights/survival-5.txt"));

/// The most pushes left in each stage of a sprint but the earliest. Short stages near the end
/// let the network time its last combo.
const SPRINT_STAGES: [u32; 15] = [1, 2, 3, 5, 7, 10, 14, 19, 25, 32, 40, 50, 62, 75, 88];
/// Roughly what a sprint scores with each push. The network learns only the difference.
pub(super) const SPRINT_PACE: i64 = 20;
/// Within this many pushes of a limit, room on the board matters less and less.
const LAST_PUSHES: u32 = 12;

/// What the coach plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// The most points before the pushes run out.
    Sprint,
    /// Room on the board first, and points second.
    Survival,
}

impl Goal {
    pub(super) fn stage(self, rules: Rules, pushes_left: Option<Pushes>) -> Stage {
        let left = pushes_left.map_or(u32::MAX, Pushes::get);
        Stage(match self {
            Self::Sprint => SPRINT_STAGES.partition_point(|&most| most < left),
            Self::Survival => usize::from(rules.depth() - 1),
        })
    }
}

/// Says what a board is worth to one goal.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub goal: Goal,
    pub network: Network<'a>,
}

impl Judge<'_> {
    pub(super) fn suited_to(rules: Rules, pushes_left: Option<Pushes>) -> Self {
        let is_short = pushes_left.is_some_and(|left| left <= Pushes::SPRINT);
        let (goal, network) = match rules.size() {
            3 if is_short && rules.depth() >= Rules::STANDARD.depth() => (Goal::Sprint, SPRINT),
            3 => (Goal::Survival, SURVIVAL_3),
            4 => (Goal::Survival, SURVIVAL_4),
            _ => (Goal::Survival, SURVIVAL_5),
        };
        Self { goal, network }
    }

    /// What is still to come from a board with room, whatever digits follow.
    pub(super) fn worth(self, features: &Features, rules: Rules, left: Option<Pushes>) -> Worth {
        let Worth(estimate) = self.network.estimate(features, self.goal.stage(rules, left));
        let left = left.map_or(u32::MAX, Pushes::get);
        Worth(match self.goal {
            Goal::Sprint => estimate + Worth::of_points(SPRINT_PACE * i64::from(left)).0,
            Goal::Survival => estimate * i64::from(left.min(LAST_PUSHES)) / i64::from(LAST_PUSHES),
        })
    }
}

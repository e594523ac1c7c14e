//! The judge of 3×3 boards, where lines cross too often for a rule of thumb: a small neural
//! network, trained by self-play.

pub(super) mod features;
pub(super) mod network;

use features::Surveyor;
use network::{Network, Stage};

use super::board::Board;
use super::judge::{Effort, Judge, Worth};
use super::layout::Layout;
use crate::push_pop::{Pushes, Rules};

const SPRINT: Network<'_> = Network(&include!("strategist/sprint.txt"));
const SURVIVAL: Network<'_> = Network(&include!("strategist/survival.txt"));

/// The most pushes left in each stage of a sprint but the earliest. Short stages near the end
/// let the network time its last combo.
const SPRINT_STAGES: [u32; 15] = [1, 2, 3, 5, 7, 10, 14, 19, 25, 32, 40, 50, 62, 75, 88];
/// Roughly what a sprint scores with each push. The network learns only the difference.
pub(super) const SPRINT_PACE: i64 = 20;

/// What a network has learnt to play for.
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

pub(super) struct Strategist<'a> {
    rules: Rules,
    goal: Goal,
    network: Network<'a>,
    surveyor: Surveyor<'a>,
}

impl<'a> Strategist<'a> {
    pub(super) fn new(layout: &'a Layout, goal: Goal, network: Network<'a>) -> Self {
        Self { rules: layout.rules(), goal, network, surveyor: Surveyor::new(layout) }
    }

    /// Long combos crowd the board. They are worth that risk only with deep stacks, and when the
    /// game will soon end anyway.
    pub(super) fn suited_to(layout: &'a Layout, pushes_left: Option<Pushes>) -> Self {
        let ends_soon = pushes_left.is_some_and(|left| left <= Pushes::SPRINT);
        if ends_soon && layout.rules().depth() >= Rules::STANDARD.depth() {
            Self::new(layout, Goal::Sprint, SPRINT)
        } else {
            Self::new(layout, Goal::Survival, SURVIVAL)
        }
    }
}

impl Judge for Strategist<'_> {
    fn appraise(&mut self, board: &Board, pushes_left: Option<Pushes>) -> (Worth, Effort) {
        let (features, effort) = self.surveyor.survey(board);
        let estimate = self.network.estimate(&features, self.goal.stage(self.rules, pushes_left));
        let left = pushes_left.map_or(0, |left| i64::from(left.get()));
        let worth = match self.goal {
            Goal::Sprint => estimate + Worth::of_points(SPRINT_PACE * left),
            Goal::Survival => estimate.faded(pushes_left),
        };
        (worth, effort)
    }
}

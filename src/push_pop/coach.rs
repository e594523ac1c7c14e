//! A coach that chooses a push from what a player with a good memory knows, and says why.
//!
//! ```
//! use popnroll::push_pop::coach::{self, Knowledge};
//! use popnroll::push_pop::{Game, Position, Pushes, Rules};
//!
//! let mut game = Game::new(Rules::STANDARD, "3 4 5".parse()?).with_limit(Pushes::new(3));
//! game.push(Position::new(0))?;
//! game.push(Position::new(1))?;
//!
//! let advice = coach::advise(&Knowledge::of(&game)).ok_or("the game is over")?;
//! assert_eq!(advice.position(), Position::new(2));
//! assert_eq!(advice.reason().to_string(), "Scores 30");
//! assert_eq!(coach::play(game).count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It searches the pushes of the preview, and has an evaluator score the boards that they lead to. In
//! a sprint it goes on into a few imagined futures.
//! It counts in integers and reads no clock, so its advice is the same everywhere.

#![cfg_attr(feature = "tools", allow(missing_docs, reason = "its items are no API"))]

mod evaluator;
mod futures;
mod network_evaluator;
mod reason;
mod row_evaluator;
mod search;
mod threats;

use evaluator::{Evaluator, Value, Work};
use network_evaluator::{NetworkEvaluator, Objective};
pub use reason::Reason;
use row_evaluator::{Costs, RowEvaluator};
use search::{Plan, Search};

/// What `examples/train_coach` needs. It is no part of the library's API, and any of it may change.
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod training {
    pub use super::evaluator::{Value, Work};
    pub use super::network_evaluator::{
        NetworkEvaluator, Objective, SPRINT_PACE, amount, features, network,
    };
    pub use super::row_evaluator::{Costs, RowEvaluator};
    pub use super::search::{Plan, best_plan};
    pub use crate::push_pop::line_table::LineTable;
}

use super::line_table::LineTable;
use super::{Digit, Game, Match, Position, Push, Pushes, Rules, Score, Stacks};

/// The work that a search of the preview may take, under any rules.
const BUDGET: Work = Work(260_000);
/// What an assessment charges for the end of a game that could have gone on for ever.
const ENDLESS_GAME_LOST: Value = Value::of_points(-1000);

/// All that the coach may know: the stacks, the preview and the pushes left. The rest of the
/// question list is not in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Knowledge {
    stacks: Stacks,
    preview: Vec<Digit>,
    pushes_left: Option<Pushes>,
}

impl Knowledge {
    /// What a player who remembers every buried digit knows of `game`.
    pub fn of(game: &Game) -> Self {
        Self {
            stacks: game.stacks().clone(),
            preview: game.preview().collect(),
            pushes_left: game.pushes_left(),
        }
    }
}

/// Where the coach would push, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    position: Position,
    reason: Reason,
    lines: Vec<Match>,
}

impl Advice {
    /// The stack to push onto. It is never full.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// What that push achieves.
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// The lines that the reason speaks of, each as it would be when it pops in a first wave.
    pub fn lines(&self) -> &[Match] {
        &self.lines
    }
}

/// What the coach thinks of a push.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    advice: Advice,
    loss: Score,
}

impl Assessment {
    /// What the coach would have done.
    pub const fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The points that the push gives up against that, by estimate and to the nearest ten. Outside
    /// sprints, the estimate counts room on the board as points too.
    pub const fn loss(&self) -> Score {
        self.loss
    }
}

/// The coach's choice for the next push; `None` only when the game is over.
pub fn advise(knowledge: &Knowledge) -> Option<Advice> {
    let table = LineTable::new(knowledge.stacks.rules());
    Some(advice(&best_plan(|_| true, knowledge, &table)?, knowledge, &table))
}

/// Compares a push onto `position` with the coach's choice; `None` if the rules refuse that push.
pub fn assess(knowledge: &Knowledge, position: Position) -> Option<Assessment> {
    let table = LineTable::new(knowledge.stacks.rules());
    let best = best_plan(|_| true, knowledge, &table)?;
    let advice = advice(&best, knowledge, &table);
    if position == best.first {
        return Some(Assessment { advice, loss: Score::default() });
    }
    let played = best_plan(|first| first == position, knowledge, &table)?;
    let end = knowledge.pushes_left.map_or(ENDLESS_GAME_LOST, |_| Value::default());
    Some(Assessment { advice, loss: best.worth(end).lead_over(played.worth(end)) })
}

/// Among those whose first push `is_allowed`.
fn best_plan(
    is_allowed: impl Fn(Position) -> bool,
    knowledge: &Knowledge,
    table: &LineTable,
) -> Option<Plan> {
    let objective = (table.rules().size() == Rules::STANDARD.size())
        .then(|| Objective::suited_to(table.rules(), knowledge.pushes_left));
    let evaluator: &mut dyn Evaluator = match objective {
        Some(objective) => &mut NetworkEvaluator::trained(table, objective),
        None => &mut RowEvaluator::new(table, Costs::TUNED),
    };
    let mut search = Search::new(table, evaluator);
    let plans = search.plans(is_allowed, knowledge, BUDGET);
    if let (Some(Objective::Sprint), Some(left)) = (objective, knowledge.pushes_left) {
        let unseen = left.get().saturating_sub(table.rules().preview().into());
        futures::best(&plans, Pushes::new(unseen), &mut search)
    } else {
        plans.into_iter().next()
    }
}

fn advice(plan: &Plan, knowledge: &Knowledge, table: &LineTable) -> Advice {
    let (reason, lines) = reason::behind(plan, knowledge, table);
    Advice { position: plan.first, reason, lines }
}

/// The coach's pushes, each worked out on demand, until `game` is over. Without a limit, that may
/// be never.
pub fn play(mut game: Game) -> impl Iterator<Item = Push> {
    std::iter::from_fn(move || {
        let advice = advise(&Knowledge::of(&game))?;
        game.push(advice.position()).ok()
    })
}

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
//! It searches the pushes of the preview, and has a judge appraise the boards that they lead to.
//! It counts in integers and reads no clock, so its advice is the same everywhere.

mod board;
mod judge;
mod layout;
mod mason;
mod prospects;
mod reason;
mod search;
mod strategist;
#[cfg(test)]
mod tuner;

use judge::{Effort, Judge};
use layout::Layout;
use mason::{Costs, Mason};
pub use reason::Reason;
use strategist::Strategist;

use super::{Digit, Game, Position, Push, Pushes, Rules, Stacks};

/// The work that one piece of advice may take, under any rules.
const BUDGET: Effort = Effort(220_000);

/// All that the coach may know: the stacks, the preview and the pushes left. The rest of the
/// question list is not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// The coach's choice for the next push; `None` only when the game is over.
pub fn advise(knowledge: &Knowledge) -> Option<Advice> {
    let rules = knowledge.stacks.rules();
    let layout = Layout::new(rules);
    let judge: &mut dyn Judge = if rules.size() == Rules::STANDARD.size() {
        &mut Strategist::suited_to(&layout, knowledge.pushes_left)
    } else {
        &mut Mason::new(&layout, Costs::TUNED)
    };
    let plan = search::best_plan(knowledge, &layout, judge, BUDGET)?;
    Some(Advice { position: plan.first, reason: Reason::behind(&plan, knowledge, &layout) })
}

/// The coach's pushes, each worked out on demand, until `game` is over. Without a limit, that may
/// be never.
pub fn play(mut game: Game) -> impl Iterator<Item = Push> {
    std::iter::from_fn(move || {
        let advice = advise(&Knowledge::of(&game))?;
        game.push(advice.position()).ok()
    })
}

//! Plays a game, and works out with hindsight what each board that the search chose was worth:
//! temporal-difference learning at the leaves of the search.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::push_pop::coach::Knowledge;
use crate::push_pop::coach::judge::{Effort, Worth};
use crate::push_pop::coach::layout::Layout;
use crate::push_pop::coach::search::{self, Plan};
use crate::push_pop::coach::strategist::features::{Amount, Surveyor};
use crate::push_pop::coach::strategist::network::{Network, Stage};
use crate::push_pop::coach::strategist::{Goal, SPRINT_PACE, Strategist};
use crate::push_pop::{Game, Position, Pushes, Stacks};

/// An endless game is cut off here, to see more beginnings.
const LONGEST_GAME: usize = 150;
/// How far a lesson trusts what really happened over what the next search foresaw: TD's λ.
const HINDSIGHT: f32 = 0.7;
/// The points that survival pays for each push on a full board. A half-full one costs a quarter.
const CROWDING: f32 = 100.0;
/// What the next push counts for against this one, in a game without end.
const DISCOUNT: f32 = 0.96;

/// A board, and what the network should have said of it.
pub(super) struct Lesson {
    /// The features that are not zero, each with its row of the network.
    pub inputs: Vec<(usize, Amount)>,
    pub stage: Stage,
    pub points: f32,
}

struct Turn {
    plan: Plan,
    /// The pushes left at the end of the plan.
    left: Option<Pushes>,
    /// The points of the push, less any charge for crowding.
    reward: f32,
}

/// A game that the coach has played.
pub(super) struct Playout {
    pub game: Game,
    goal: Goal,
    layout: Layout,
    turns: Vec<Turn>,
}

impl Playout {
    pub(super) fn of(mut game: Game, goal: Goal, network: Network<'_>, budget: Effort) -> Self {
        let layout = Layout::new(game.rules());
        let mut judge = Strategist::new(&layout, goal, network);
        let preview = u32::from(game.rules().preview());
        let turns = std::iter::from_fn(|| {
            let plan = search::best_plan(&Knowledge::of(&game), &layout, &mut judge, budget)?;
            let left =
                game.pushes_left().map(|left| Pushes::new(left.get().saturating_sub(preview)));
            let points = game.push(plan.first).ok()?.points().get() as f32;
            let charge = match goal {
                Goal::Sprint => 0.0,
                Goal::Survival => CROWDING * fill(game.stacks()).powi(2),
            };
            Some(Turn { plan, left, reward: points - charge })
        });
        let turns = turns.take(LONGEST_GAME).collect();
        Self { game, goal, layout, turns }
    }

    pub(super) fn lessons(&self) -> Vec<Lesson> {
        let (discount, game_over) = match self.goal {
            Goal::Sprint => (1.0, 0.0),
            Goal::Survival => (DISCOUNT, -CROWDING / (1.0 - DISCOUNT)),
        };
        let foreseen = |plan: &Plan| points_of(plan.worth).max(game_over);
        let mut to_come = match self.turns.last() {
            Some(turn) if !self.game.is_over() => foreseen(&turn.plan),
            _ => game_over,
        };
        let mut surveyor = Surveyor::new(&self.layout);
        let mut lessons = Vec::new();
        for Turn { plan, left, reward } in self.turns.iter().rev() {
            let outcome = reward + discount * to_come;
            to_come = HINDSIGHT * outcome + (1.0 - HINDSIGHT) * foreseen(plan);
            // The network is never asked about a game that is over.
            if *left == Some(Pushes::new(0)) || plan.board.is_full(&self.layout) {
                continue;
            }
            let (features, _) = surveyor.survey(&plan.board);
            let amounts = features.groups().into_iter().flatten().copied();
            let pace = left.map_or(0, |left| SPRINT_PACE * i64::from(left.get()));
            lessons.push(Lesson {
                inputs: amounts.enumerate().filter(|&(_, amount)| amount != 0).collect(),
                stage: self.goal.stage(self.game.rules(), *left),
                points: outcome - plan.points.get() as f32 - pace as f32,
            });
        }
        lessons
    }
}

/// The same game after some random pushes. A good player seldom sees a crowded board, and would
/// never learn to dig itself out.
pub(super) fn cluttered(mut game: Game, random: &mut Pcg32) -> Game {
    let wanted_fill = random.random_range(-0.3..0.8);
    let stacks = game.rules().size().pow(2);
    while fill(game.stacks()) < wanted_fill {
        // A full stack refuses the push, and the loop tries another.
        let _ = game.push(Position::new(random.random_range(0..stacks)));
    }
    game
}

fn points_of(worth: Worth) -> f32 {
    worth.0 as f32 / Worth::of_points(1).0 as f32
}

/// The share of the board that holds digits.
fn fill(stacks: &Stacks) -> f32 {
    let rules = stacks.rules();
    let digits: u8 = rules.positions().map(|position| stacks.size(position)).sum();
    f32::from(digits) / f32::from(rules.size().pow(2) * rules.depth())
}

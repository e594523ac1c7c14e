//! Plays a game, and works out with hindsight what each board that the search chose was worth:
//! temporal-difference learning at the leaves of the search.

use popnroll::push_pop::coach::Knowledge;
use popnroll::push_pop::coach::training::amount::Amount;
use popnroll::push_pop::coach::training::features::FeatureExtractor;
use popnroll::push_pop::coach::training::network::{Network, Stage};
use popnroll::push_pop::coach::training::{
    LineTable, NetworkEvaluator, Objective, Plan, SPRINT_PACE, Value, Work, best_plan,
};
use popnroll::push_pop::{Game, Position, Pushes, Stacks};
use rand::RngExt;
use rand_pcg::Pcg32;

/// An endless game is cut off here, to see more beginnings.
const LONGEST_GAME: usize = 150;
/// How far a sample trusts what really happened over what the next search foresaw: TD's λ.
const LAMBDA: f32 = 0.4;
/// The points that survival pays for each push on a full board. A half-full one costs a quarter.
const CROWDING: f32 = 100.0;
/// What the next push counts for against this one, in a game without end.
const DISCOUNT: f32 = 0.96;

/// A board, and what the network should have said of it.
pub(super) struct Sample {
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
    objective: Objective,
    table: LineTable,
    turns: Vec<Turn>,
}

impl Playout {
    pub(super) fn of(
        mut game: Game,
        objective: Objective,
        network: Network<'_>,
        budget: Work,
    ) -> Self {
        let table = LineTable::new(game.rules());
        let mut evaluator = NetworkEvaluator::new(&table, objective, network);
        let preview = u32::from(game.rules().preview());
        let turns = std::iter::from_fn(|| {
            let plan = best_plan(&Knowledge::of(&game), &table, &mut evaluator, budget)?;
            let left =
                game.pushes_left().map(|left| Pushes::new(left.get().saturating_sub(preview)));
            let points = game.push(plan.first).ok()?.points().get() as f32;
            let charge = match objective {
                Objective::Sprint => 0.0,
                Objective::Survival => CROWDING * fill(game.stacks()).powi(2),
            };
            Some(Turn { plan, left, reward: points - charge })
        });
        let turns = turns.take(LONGEST_GAME).collect();
        Self { game, objective, table, turns }
    }

    pub(super) fn samples(&self) -> Vec<Sample> {
        let (discount, game_over) = match self.objective {
            Objective::Sprint => (1.0, 0.0),
            Objective::Survival => (DISCOUNT, -CROWDING / (1.0 - DISCOUNT)),
        };
        let foreseen = |plan: &Plan| points_of(plan.value).max(game_over);
        let mut to_come = match self.turns.last() {
            Some(turn) if !self.game.is_over() => foreseen(&turn.plan),
            _ => game_over,
        };
        let mut extractor = FeatureExtractor::new(&self.table);
        let mut samples = Vec::new();
        for Turn { plan, left, reward } in self.turns.iter().rev() {
            let outcome = reward + discount * to_come;
            to_come = LAMBDA * outcome + (1.0 - LAMBDA) * foreseen(plan);
            // The network is never asked about a game that is over.
            if *left == Some(Pushes::new(0)) || plan.stacks.is_full(&self.table) {
                continue;
            }
            let (features, _) = extractor.extract(&plan.stacks);
            let amounts = features.groups().into_iter().flatten().copied();
            let pace = left.map_or(0, |left| SPRINT_PACE * i64::from(left.get()));
            samples.push(Sample {
                inputs: amounts.enumerate().filter(|&(_, amount)| amount != 0).collect(),
                stage: self.objective.stage(self.game.rules(), *left),
                points: outcome - plan.points.get() as f32 - pace as f32,
            });
        }
        samples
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

fn points_of(value: Value) -> f32 {
    value.0 as f32 / Value::of_points(1).0 as f32
}

/// The share of the board that holds digits.
fn fill(stacks: &Stacks) -> f32 {
    let rules = stacks.rules();
    let digits: u8 = rules.positions().map(|position| stacks.size(position)).sum();
    f32::from(digits) / f32::from(rules.size().pow(2) * rules.depth())
}

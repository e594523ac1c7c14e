//! Trains a network: play a game, keep its samples, descend on a replay of them, repeat.

use popnroll::push_pop::coach::training::network::{Network, Row};
use popnroll::push_pop::coach::training::{Objective, Work};
use popnroll::push_pop::{Game, Pushes, Questions, Rules, RulesError};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::FIRST_SEED;
use super::optimizer::Optimizer;
use super::self_play::{self, Playout, Sample};

const MAX_DEPTH: u8 = 9;
const BATCH: usize = 128;
/// How often each sample is trained on, on average. Playing costs far more than that.
const REPLAYS: usize = 8;
const REPORTS: usize = 20;

/// How one network is trained.
pub(super) struct Schedule {
    pub objective: Objective,
    /// Each game takes one of these at random.
    pub depths: &'static [u8],
    pub preview: u8,
    /// At first far less than in play, for many more games. The last quarter has the second, since a
    /// wider search finds the boards that the network overrates.
    pub budgets: [Work; 2],
    pub pushes: usize,
}

impl Schedule {
    /// Trains a network from scratch.
    pub(super) fn train(&self) -> Result<Vec<Row>, RulesError> {
        let mut random = Pcg32::new(FIRST_SEED, 0);
        let last_stage = self.objective.stage(Rules::STANDARD.with_depth(MAX_DEPTH)?, None);
        let mut optimizer = Optimizer::new(last_stage, &mut random);
        let mut buffer = ReplayBuffer::default();
        let (mut pushes, mut trained_on, mut seed) = (0, 0, FIRST_SEED);
        for report in 1..=REPORTS {
            let (mut points, earlier_pushes) = (0, pushes);
            let budget = self.budgets[usize::from(report > REPORTS * 3 / 4)];
            while pushes < self.pushes * report / REPORTS {
                seed += 1;
                let game = self.game(seed, &mut random)?;
                let weights = optimizer.rounded();
                let playout = Playout::of(game, self.objective, Network(&weights), budget);
                points += playout.game.score().get();
                pushes += playout.game.pushes().get() as usize;
                for sample in playout.samples() {
                    buffer.keep(sample, &mut random);
                }
                while trained_on < pushes * REPLAYS {
                    let batch = (0..BATCH).filter_map(|_| buffer.draw(&mut random));
                    optimizer.descend(batch, pushes as f32 / self.pushes as f32);
                    trained_on += BATCH;
                }
            }
            let pace = points as f32 / (pushes - earlier_pushes) as f32;
            eprintln!("{pushes:>8} pushes: {pace:.2} points a push");
        }
        Ok(optimizer.rounded())
    }

    fn game(&self, seed: u64, random: &mut Pcg32) -> Result<Game, RulesError> {
        let depth = self.depths[random.random_range(0..self.depths.len())];
        let rules = Rules::STANDARD.with_depth(depth)?.with_preview(self.preview)?;
        let game = Game::new(rules, Questions::random(seed));
        Ok(match self.objective {
            Objective::Sprint => game.with_limit(Pushes::SPRINT),
            Objective::Survival => self_play::cluttered(game, random),
        })
    }
}

/// Mostly recent samples, since older ones describe a weaker player.
#[derive(Default)]
struct ReplayBuffer {
    samples: Vec<Sample>,
    seen: usize,
}

impl ReplayBuffer {
    fn keep(&mut self, sample: Sample, random: &mut Pcg32) {
        self.seen += 1;
        let capacity = (2_000 + self.seen / 4).min(400_000);
        if self.samples.len() < capacity {
            self.samples.push(sample);
        } else {
            self.samples[random.random_range(0..capacity)] = sample;
        }
    }

    fn draw(&self, random: &mut Pcg32) -> Option<&Sample> {
        self.samples.get(random.random_range(0..self.samples.len().max(1)))
    }
}

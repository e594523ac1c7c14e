//! Trains one of the strategist's networks: play a game, remember its lessons, revise, repeat.

use std::error::Error;
use std::path::Path;

use rand::RngExt;
use rand_pcg::Pcg32;

use super::FIRST_SEED;
use super::learner::Learner;
use super::self_play::{self, Lesson, Playout};
use crate::push_pop::coach::judge::Effort;
use crate::push_pop::coach::strategist::Goal;
use crate::push_pop::coach::strategist::network::{Network, Row};
use crate::push_pop::rules::MAX_DEPTH;
use crate::push_pop::{Game, Pushes, Questions, Rules, RulesError};

const BATCH: usize = 128;
/// How often each lesson is studied, on average. Playing costs far more than studying.
const REVISIONS: usize = 8;
const REPORTS: usize = 20;

/// How one network is trained.
pub(super) struct Course {
    pub goal: Goal,
    /// Each game takes one of these at random.
    pub depths: &'static [u8],
    pub preview: u8,
    /// Far less than in play, for many more games.
    pub budget: Effort,
    pub pushes: usize,
}

impl Course {
    /// Trains a network from scratch, and writes it to `file` among the strategist's sources.
    pub(super) fn teach(&self, file: &str) -> Result<(), Box<dyn Error>> {
        let line = |row: &Row| format!("{row:?},").replace(' ', "");
        let rows: Vec<_> = self.train()?.iter().map(line).collect();
        let text = format!("// Written by ../tuner.rs.\n[\n{}\n]\n", rows.join("\n"));
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/push_pop/coach/strategist");
        Ok(std::fs::write(folder.join(file), text)?)
    }

    fn train(&self) -> Result<Vec<Row>, RulesError> {
        let mut random = Pcg32::new(FIRST_SEED, 0);
        let last_stage = self.goal.stage(Rules::STANDARD.with_depth(MAX_DEPTH)?, None);
        let mut learner = Learner::new(last_stage, &mut random);
        let mut memory = Memory::default();
        let (mut pushes, mut studied, mut seed) = (0, 0, FIRST_SEED);
        for report in 1..=REPORTS {
            let (mut points, earlier_pushes) = (0, pushes);
            while pushes < self.pushes * report / REPORTS {
                seed += 1;
                let game = self.game(seed, &mut random)?;
                let weights = learner.rounded();
                let playout = Playout::of(game, self.goal, Network(&weights), self.budget);
                points += playout.game.score().get();
                pushes += playout.game.pushes().get() as usize;
                for lesson in playout.lessons() {
                    memory.keep(lesson, &mut random);
                }
                while studied < pushes * REVISIONS {
                    let batch = (0..BATCH).filter_map(|_| memory.recall(&mut random));
                    learner.study(batch, pushes as f32 / self.pushes as f32);
                    studied += BATCH;
                }
            }
            let pace = points as f32 / (pushes - earlier_pushes) as f32;
            println!("{pushes:>8} pushes: {pace:.2} points a push");
        }
        Ok(learner.rounded())
    }

    fn game(&self, seed: u64, random: &mut Pcg32) -> Result<Game, RulesError> {
        let depth = self.depths[random.random_range(0..self.depths.len())];
        let rules = Rules::STANDARD.with_depth(depth)?.with_preview(self.preview)?;
        let game = Game::new(rules, Questions::random(seed));
        Ok(match self.goal {
            Goal::Sprint => game.with_limit(Pushes::SPRINT),
            Goal::Survival => self_play::cluttered(game, random),
        })
    }
}

/// Mostly recent lessons, since older ones describe a weaker player.
#[derive(Default)]
struct Memory {
    lessons: Vec<Lesson>,
    seen: usize,
}

impl Memory {
    fn keep(&mut self, lesson: Lesson, random: &mut Pcg32) {
        self.seen += 1;
        let capacity = (2_000 + self.seen / 4).min(150_000);
        if self.lessons.len() < capacity {
            self.lessons.push(lesson);
        } else {
            self.lessons[random.random_range(0..capacity)] = lesson;
        }
    }

    fn recall(&self, random: &mut Pcg32) -> Option<&Lesson> {
        self.lessons.get(random.random_range(0..self.lessons.len().max(1)))
    }
}

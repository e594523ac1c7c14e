//! The network in floating point, and the gradient descent (Adam) that improves it.

use std::array;

use popnroll::push_pop::coach::training::amount::ONE;
use popnroll::push_pop::coach::training::features::Features;
use popnroll::push_pop::coach::training::network::{
    NEURONS, OUTPUT_POINTS, Row, Stage, WEIGHT_ONE,
};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::self_play::Sample;

const FIRST_RATE: f32 = 0.0006;
const WEIGHT_DECAY: f32 = 0.02;

type Rows = Vec<[f32; NEURONS]>;

pub(super) struct Optimizer {
    /// The network's rows, then a bias row and an output row that count for every stage, so that
    /// the stages learn from one another.
    weights: Rows,
    shared: Stage,
    mean_gradients: Rows,
    mean_squares: Rows,
}

impl Optimizer {
    pub(super) fn new(last_stage: Stage, random: &mut Pcg32) -> Self {
        let shared = Stage(last_stage.0 + 1);
        let zeros = vec![[0.0; NEURONS]; shared.output_row() + 1];
        let mut weights = zeros.clone();
        for row in &mut weights[..Features::COUNT] {
            *row = array::from_fn(|_| random.random_range(-0.1..0.1));
        }
        weights[shared.output_row()] = array::from_fn(|n| if n % 2 == 0 { 0.1 } else { -0.1 });
        Self { weights, shared, mean_gradients: zeros.clone(), mean_squares: zeros }
    }

    /// The weights as the coach uses them.
    pub(super) fn rounded(&self) -> Vec<Row> {
        let features = self.weights[..Features::COUNT].iter().copied();
        let stages = (0..self.shared.0).flat_map(|stage| self.rows_of(Stage(stage)));
        #[expect(clippy::cast_possible_truncation, reason = "weights stay far below 128")]
        let round = |weight: f32| (weight * WEIGHT_ONE as f32).round() as i16;
        features.chain(stages).map(|row| row.map(round)).collect()
    }

    /// Takes one step towards fitting `batch`. Steps shrink as `progress` goes from 0 to 1.
    pub(super) fn descend<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, progress: f32) {
        let mut gradients = vec![[0.0; NEURONS]; self.weights.len()];
        for sample in batch {
            self.add_gradient(sample, &mut gradients);
        }
        let rate = FIRST_RATE * (1.0 - progress).max(0.02);
        let moments = self
            .mean_gradients
            .as_flattened_mut()
            .iter_mut()
            .zip(self.mean_squares.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(gradients.as_flattened());
        for ((weight, gradient), (mean, square)) in weights.zip(moments) {
            // The small terms keep idle weights clear of subnormal numbers, which are slow.
            *mean += 0.1 * (gradient - *mean) + 1e-20;
            *square += 0.01 * (gradient * gradient - *square) + 1e-8;
            *weight -= rate * (*mean / square.sqrt() + WEIGHT_DECAY * *weight);
        }
    }

    fn add_gradient(&self, sample: &Sample, gradients: &mut Rows) {
        let inputs =
            || sample.inputs.iter().map(|&(row, amount)| (row, f32::from(amount) / f32::from(ONE)));
        let [mut sums, outputs] = self.rows_of(sample.stage);
        for (row, amount) in inputs() {
            add(&mut sums, &self.weights[row], amount);
        }
        let active = sums.map(|sum| sum.max(0.0));
        let estimate: f32 = active.iter().zip(outputs).map(|(neuron, w)| neuron * w).sum();
        let error = estimate - sample.points / OUTPUT_POINTS as f32;
        let slopes = array::from_fn(|n| if sums[n] > 0.0 { outputs[n] } else { 0.0 });
        for (row, amount) in inputs() {
            add(&mut gradients[row], &slopes, error * amount);
        }
        for stage in [sample.stage, self.shared] {
            add(&mut gradients[stage.bias_row()], &slopes, error);
            add(&mut gradients[stage.output_row()], &active, error);
        }
    }

    /// A stage's biases and output weights, the shared ones included.
    fn rows_of(&self, stage: Stage) -> [[f32; NEURONS]; 2] {
        [Stage::bias_row, Stage::output_row].map(|row| {
            array::from_fn(|n| self.weights[row(stage)][n] + self.weights[row(self.shared)][n])
        })
    }
}

fn add(sums: &mut [f32; NEURONS], row: &[f32; NEURONS], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += value * factor;
    }
}

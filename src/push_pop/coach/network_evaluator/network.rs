//! A neural network with one hidden layer, in integers.

use super::amount::{Amount, ONE};
use super::features::Features;
use crate::push_pop::coach::evaluator::Value;

pub const NEURONS: usize = 64;
/// A weight of 1.
pub const WEIGHT_ONE: i32 = 256;
/// The points that an output of 1 stands for.
pub const OUTPUT_POINTS: i64 = 100;

/// One weight for each hidden neuron.
pub type Row = [i16; NEURONS];

/// A class of situations that has biases and output weights of its own.
#[derive(Clone, Copy, Debug)]
pub struct Stage(pub usize);

impl Stage {
    pub const fn bias_row(self) -> usize {
        Features::COUNT + 2 * self.0
    }

    pub const fn output_row(self) -> usize {
        self.bias_row() + 1
    }
}

/// A row of weights for each feature, then two for each [`Stage`].
#[derive(Clone, Copy)]
pub struct Network<'a>(pub &'a [Row]);

impl Network<'_> {
    pub fn estimate(self, features: &Features, stage: Stage) -> Value {
        let mut sums = [0; NEURONS];
        add(&mut sums, &self.0[stage.bias_row()], ONE);
        // Always write, and count only those that are not zero: a branch here cannot be predicted.
        let (mut active, mut count, mut row) = ([(0, 0); Features::COUNT], 0, 0_u16);
        for group in features.groups() {
            for &amount in group {
                active[count] = (row, amount);
                (count, row) = (count + usize::from(amount != 0), row + 1);
            }
        }
        for &(row, amount) in &active[..count] {
            add(&mut sums, &self.0[usize::from(row)], amount);
        }
        let neurons = sums.iter().zip(self.0[stage.output_row()]);
        let output: i64 = neurons.map(|(&sum, w)| i64::from(sum.max(0)) * i64::from(w)).sum();
        let one = i64::from(ONE) * i64::from(WEIGHT_ONE * WEIGHT_ONE);
        Value(output * Value::of_points(OUTPUT_POINTS).0 / one)
    }
}

fn add(sums: &mut [i32; NEURONS], row: &Row, amount: Amount) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(i32::from(weight) * i32::from(amount));
    }
}

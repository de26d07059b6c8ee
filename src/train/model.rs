//! The network in floating point, with its gradient and its optimiser (Adam).

use fearless_simd::dispatch;

use crate::bot::network::{
    ACTIVATION_ONE, HEADS, Head, MAX_ACTIVATION, MAX_WEIGHT, NARROW, Network, Row, WEIGHT_ONE, WIDE,
};
use crate::rules::Instructions;
use crate::sim::Random;

/// All parameters are rows of one table: these, and then the first layer.
const SECOND: usize = 0;
const FROM_FIRST: usize = SECOND + NARROW;
/// For each head, its weights for the second layer and then its bias.
const FROM_SECOND: usize = FROM_FIRST + HEADS;
/// Of the second layer.
const BIASES: usize = FROM_SECOND + HEADS;
const FIRST: usize = BIASES + 1;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;

type Floats = [f32; WIDE];

#[derive(Clone)]
pub struct Model(Vec<Floats>);

/// What a forward pass leaves for the backward one.
#[derive(Clone, Copy)]
pub struct Pass {
    wide: Floats,
    narrow: [f32; NARROW],
    pub output: f32,
}

impl Pass {
    pub const EMPTY: Self = Self { wide: [0.0; _], narrow: [0.0; _], output: 0.0 };
}

impl Model {
    pub fn zeroed(&self) -> Self {
        Self(vec![[0.0; WIDE]; self.0.len()])
    }

    /// Gives a random start to each unit that has no weights yet. The output is unchanged.
    pub fn wake(&mut self, random: &mut Random) {
        let mut noise = |size: f32| size * (random.below(2001) as f32 / 1000.0 - 1.0);
        for unit in 0..WIDE {
            if self.0[FIRST..].iter().all(|row| row[unit] == 0.0) {
                self.0[FIRST..].iter_mut().for_each(|row| row[unit] = noise(0.04));
            }
        }
        for unit in 0..NARROW {
            if self.0[SECOND + unit] == [0.0; WIDE] {
                self.0[SECOND + unit].fill_with(|| noise(0.15));
                self.0[BIASES][unit] = 0.2;
            }
        }
    }

    pub fn of(network: &Network) -> Self {
        let row = |weights: &[i16], one: i32| {
            std::array::from_fn(|at| {
                weights.get(at).map_or(0.0, |&weight| f32::from(weight) / one as f32)
            })
        };
        let mut rows: Vec<Floats> =
            network.second.iter().map(|second| row(&second.0, WEIGHT_ONE)).collect();
        rows.extend(network.heads.iter().map(|head| row(&head.from_first.0, WEIGHT_ONE)));
        for head in &network.heads {
            let mut weights: Floats = row(&head.from_second, WEIGHT_ONE);
            weights[NARROW] = f32::from(head.bias) / ACTIVATION_ONE as f32;
            rows.push(weights);
        }
        rows.push(row(&network.second_bias, ACTIVATION_ONE));
        rows.extend(network.first.iter().map(|first| row(&first.0, ACTIVATION_ONE)));
        Self(rows)
    }

    /// Replaces the layers of `network`.
    pub fn round_into(&self, network: &mut Network) {
        let whole =
            |row: usize, one: i32| self.0[row].map(|weight| (weight * one as f32).round() as i16);
        network.first =
            (FIRST..self.0.len()).map(|input| Row(whole(input, ACTIVATION_ONE))).collect();
        network.second = std::array::from_fn(|unit| Row(whole(SECOND + unit, WEIGHT_ONE)));
        network.second_bias.copy_from_slice(&whole(BIASES, ACTIVATION_ONE)[..NARROW]);
        network.heads = std::array::from_fn(|head| {
            let weights = whole(FROM_SECOND + head, WEIGHT_ONE);
            Head {
                from_first: Row(whole(FROM_FIRST + head, WEIGHT_ONE)),
                from_second: std::array::from_fn(|unit| weights[unit]),
                bias: whole(FROM_SECOND + head, ACTIVATION_ONE)[NARROW],
            }
        });
    }

    /// Moves `share` of the way to `other`.
    pub fn approach(&mut self, other: &Self, share: f32) {
        for (own, other) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *own += share * (other - *own);
        }
    }

    /// `inputs` are those that are on, each with its size.
    #[inline(always)]
    pub fn forward(&self, inputs: impl Iterator<Item = (usize, f32)>, head: usize) -> Pass {
        let rows = &self.0;
        let mut wide = [0.0; WIDE];
        for (input, size) in inputs {
            add_scaled(&mut wide, &rows[FIRST + input], size);
        }
        for sum in &mut wide {
            *sum = activation(*sum);
        }
        let from_second = &rows[FROM_SECOND + head];
        let mut output = dot(&wide, &rows[FROM_FIRST + head]) + from_second[NARROW];
        let mut narrow = [0.0; NARROW];
        for (unit, narrow) in narrow.iter_mut().enumerate() {
            *narrow = activation(dot(&wide, &rows[SECOND + unit]) + rows[BIASES][unit]);
            output += *narrow * from_second[unit];
        }
        Pass { wide, narrow, output }
    }

    /// Adds to `gradient`, given the loss's `slope` at the output.
    #[inline(always)]
    pub fn backward(
        &self,
        inputs: impl Iterator<Item = (usize, f32)>,
        head: usize,
        pass: &Pass,
        slope: f32,
        gradient: &mut Self,
    ) {
        let (rows, gradient) = (&self.0, &mut gradient.0);
        let mut at_wide = [0.0; WIDE];
        let (from_first, from_second) = (FROM_FIRST + head, FROM_SECOND + head);
        add_scaled(&mut at_wide, &rows[from_first], slope);
        add_scaled(&mut gradient[from_first], &pass.wide, slope);
        gradient[from_second][NARROW] += slope;
        for (unit, &narrow) in pass.narrow.iter().enumerate().filter(|unit| *unit.1 > 0.0) {
            let at_unit = slope * rows[from_second][unit] * steepness(narrow);
            gradient[from_second][unit] += slope * narrow;
            gradient[BIASES][unit] += at_unit;
            add_scaled(&mut gradient[SECOND + unit], &pass.wide, at_unit);
            add_scaled(&mut at_wide, &rows[SECOND + unit], at_unit);
        }
        for (slope, &wide) in at_wide.iter_mut().zip(&pass.wide) {
            *slope *= steepness(wide);
        }
        for (input, size) in inputs {
            add_scaled(&mut gradient[FIRST + input], &at_wide, size);
        }
    }
}

pub struct Adam {
    mean: Model,
    square: Model,
    pub steps: i32,
}

impl Adam {
    pub fn new(model: &Model) -> Self {
        Self { mean: model.zeroed(), square: model.zeroed(), steps: 0 }
    }

    /// Takes one step against `gradient`, and clears it. `decay` pulls each weight towards zero.
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32, decay: f32) {
        // Tiny gradients would otherwise sink into subnormal numbers, which are very slow.
        const FLOOR: f32 = 1e-15;
        // This also keeps an input that is seldom on from leaping when it is.
        const SOFTENING: f32 = 0.01;
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (1.0 - MEMORY.powi(self.steps));
        let moments =
            self.mean.0.as_flattened_mut().iter_mut().zip(self.square.0.as_flattened_mut());
        let weights = model.0.as_flattened_mut().iter_mut().zip(gradient.0.as_flattened_mut());
        dispatch!(Instructions::best().0, _simd => {
            for ((weight, slope), (mean, square)) in weights.zip(moments) {
                *mean += (1.0 - MOMENTUM) * (*slope + FLOOR - *mean);
                *square += (1.0 - MEMORY) * (*slope * *slope + FLOOR - *square);
                let moved = *weight - rate * (*mean / (square.sqrt() + SOFTENING) + decay * *weight);
                *weight = moved.clamp(-MAX_WEIGHT as f32, MAX_WEIGHT as f32);
                *slope = 0.0;
            }
        });
    }
}

#[inline(always)]
fn activation(sum: f32) -> f32 {
    sum.clamp(0.0, MAX_ACTIVATION as f32)
}

#[inline(always)]
fn steepness(activation: f32) -> f32 {
    f32::from((activation > 0.0) & (activation < MAX_ACTIVATION as f32))
}

#[inline(always)]
fn add_scaled(sums: &mut Floats, row: &Floats, scale: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

/// Summed in lanes, because the compiler may not reorder a sum of floats itself.
#[inline(always)]
fn dot(left: &Floats, right: &Floats) -> f32 {
    let mut lanes = [0.0; 32];
    for (left, right) in left.as_chunks::<32>().0.iter().zip(right.as_chunks::<32>().0) {
        for ((sum, left), right) in lanes.iter_mut().zip(left).zip(right) {
            *sum += left * right;
        }
    }
    let [a, b, c, d, e, f, g, h]: [f32; 8] =
        std::array::from_fn(|at| (lanes[at] + lanes[at + 8]) + (lanes[at + 16] + lanes[at + 24]));
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

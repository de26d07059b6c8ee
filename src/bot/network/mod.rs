//! A small integer network. Master's says how much better or worse a position is than the other
//! terms make it, and another of the same shape gives the chance of winning.

mod columns;
mod drops;
mod file;
mod inputs;
mod linear;

use std::fmt;
use std::sync::LazyLock;

use fearless_simd::{i16x16, i32x8, prelude::*};

pub(crate) use file::Format;
pub(crate) use inputs::{FAMILIES, HEADS, INPUTS, Inputs};
pub(super) use inputs::{Outlook, family_of};
pub(crate) use linear::LINEAR_TERMS;
pub(super) use linear::trusted;

/// The sizes of the two hidden layers.
pub(crate) const WIDE: usize = 128;
pub(crate) const NARROW: usize = 32;
/// The integer that stands for 1 in the first layer and in all activations.
pub(crate) const ACTIVATION_ONE: i32 = 512;
/// The same for the weights of the later layers.
pub(crate) const WEIGHT_ONE: i32 = 1024;
/// Activations are clipped at this many ones, and weights at that, so that no sum overflows.
pub(crate) const MAX_ACTIVATION: i32 = 8;
pub(crate) const MAX_WEIGHT: i32 = 4;
/// The points of score that an output of 1 stands for.
pub(crate) const POINTS_PER_OUTPUT: i32 = 1024;
/// The weight at which `Term::Network` counts the output in full.
pub(crate) const FULL_TRUST: i32 = 8;

const CEILING: i32 = MAX_ACTIVATION * ACTIVATION_ONE;

static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(Format::MASTER, include_bytes!("../../../assets/weights/master.net"))
        .expect("the built-in network is valid")
});

/// What one input adds to the first layer, on cache lines of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Row(pub [i16; WIDE]);

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Network {
    /// The rounds of training behind it.
    pub rounds: u32,
    pub first: Vec<Row>,
    pub second: [Row; NARROW],
    pub second_bias: [i16; NARROW],
    pub heads: [Head; HEADS],
    /// In points, for each of `LINEAR_TERMS`.
    pub linear: [i16; LINEAR_TERMS.len()],
}

/// The weights of the output, which reads both hidden layers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Head {
    pub from_first: Row,
    pub from_second: [i16; NARROW],
    pub bias: i16,
}

impl Network {
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// The count of `Term::Network`.
    #[inline(always)]
    pub fn judge<S: Simd>(&self, simd: S, inputs: &Inputs) -> i32 {
        let mut wide = [0i16; WIDE];
        for &input in inputs.active() {
            for (sum, weight) in wide.iter_mut().zip(&self.first[usize::from(input)].0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        for sum in &mut wide {
            *sum = (*sum).clamp(0, CEILING as i16);
        }
        let unit = ACTIVATION_ONE * WEIGHT_ONE / POINTS_PER_OUTPUT * FULL_TRUST;
        self.output(simd, &wide, inputs.head()).div_euclid(unit.into()) as i32
    }

    /// The output where each input has a size, and a size of `one` counts as 1.
    #[inline(always)]
    pub fn weigh<S: Simd>(&self, simd: S, inputs: &[i16], one: i32) -> i64 {
        let mut sums = [0; WIDE];
        for (&input, row) in inputs.iter().zip(&self.first).filter(|(input, _)| **input != 0) {
            for (sum, &weight) in sums.iter_mut().zip(&row.0) {
                *sum += i32::from(input) * i32::from(weight);
            }
        }
        let mut wide = [0; WIDE];
        for (activation, sum) in wide.iter_mut().zip(sums) {
            *activation = (sum / one).clamp(0, CEILING) as i16;
        }
        self.output(simd, &wide, 0)
    }

    /// From the first layer's activations. An output of 1 is `ACTIVATION_ONE * WEIGHT_ONE`.
    #[inline(always)]
    fn output<S: Simd>(&self, simd: S, wide: &[i16; WIDE], head: usize) -> i64 {
        let head = &self.heads[head];
        let mut output = i64::from(dot(simd, wide, &head.from_first))
            + i64::from(i32::from(head.bias) * WEIGHT_ONE);
        for ((row, &bias), &weight) in
            self.second.iter().zip(&self.second_bias).zip(&head.from_second)
        {
            let narrow = (dot(simd, wide, row) / WEIGHT_ONE + i32::from(bias)).clamp(0, CEILING);
            output += i64::from(narrow * i32::from(weight));
        }
        output
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, activations: &[i16; WIDE], weights: &Row) -> i32 {
    let mut sums = i32x8::splat(simd, 0);
    for (activations, weights) in activations.chunks_exact(16).zip(weights.0.chunks_exact(16)) {
        sums += i16x16::from_slice(simd, activations)
            .pairwise_dot_product(i16x16::from_slice(simd, weights));
    }
    sums.reduce_sum()
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").field("rounds", &self.rounds).finish_non_exhaustive()
    }
}

//! Asks the network about the few children that the other terms like best.

use fearless_simd::dispatch;

use super::network::Inputs;
use super::node::{Context, Node};
use super::shape::{Batch, SURVEYED, Survey};
use crate::rules::Instructions;

/// Buffers for judging nodes, a vector's worth at a time.
#[derive(Default)]
pub(super) struct Appraiser {
    batch: Batch,
    survey: Survey,
    /// Of the nodes last described.
    pub inputs: [Inputs; SURVEYED],
}

impl Appraiser {
    /// Works out the inputs for up to `SURVEYED` nodes that the move at `depth` led to.
    #[inline(never)]
    pub fn describe<'a>(
        &mut self,
        nodes: impl Iterator<Item = &'a Node> + Clone,
        context: &Context<'_>,
        depth: usize,
        instructions: Instructions,
    ) {
        self.batch.len = 0;
        nodes.clone().for_each(|node| self.batch.push(node, context));
        self.batch.survey(context, instructions, &mut self.survey);
        let outlook = context.outlook(depth);
        dispatch!(instructions.0, _simd => {
            for (lane, (node, inputs)) in nodes.zip(&mut self.inputs).enumerate() {
                inputs.describe(node, context.still_queued(node), self.survey.lane(lane), &outlook);
            }
        });
    }

    /// The count of `Term::Network` for each of the first `len` nodes described.
    #[inline(never)]
    pub fn verdicts(
        &self,
        len: usize,
        context: &Context<'_>,
        instructions: Instructions,
    ) -> [i32; SURVEYED] {
        let mut verdicts = [0; SURVEYED];
        if let Some(network) = context.network {
            dispatch!(instructions.0, simd => {
                for (verdict, inputs) in verdicts.iter_mut().zip(&self.inputs[..len]) {
                    *verdict = network.judge(simd, inputs);
                }
            });
        }
        verdicts
    }

    /// The count of a term of shape for one of the nodes described.
    pub fn count(&self, lane: usize, term: super::Term) -> i32 {
        self.survey.lane(lane).count(term)
    }
}

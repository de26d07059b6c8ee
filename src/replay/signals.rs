//! A replay's inputs and cues as one stream. They are kept apart because `inputs` is public.

use super::Replay;
use crate::sim::{Cue, Input, Signal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GivenCue {
    tick: u32,
    seat: usize,
    /// How many of the replay's inputs came before it.
    inputs_before: usize,
    cue: Cue,
}

impl Replay {
    pub(super) fn push(&mut self, tick: u32, seat: usize, signal: Signal) {
        match signal {
            Signal::Command(command) => self.inputs.push((tick, Input { seat, command })),
            Signal::Cue(cue) => {
                self.cues.push(GivenCue { tick, seat, inputs_before: self.inputs.len(), cue });
            }
        }
    }

    pub(super) fn signal_count(&self) -> usize {
        self.inputs.len() + self.cues.len()
    }

    pub(super) fn cues_before(&self, tick: u32) -> usize {
        self.cues.partition_point(|given| given.tick < tick)
    }

    /// The tick at which a seat stopped playing: the recording's last, unless it ran on its own.
    pub(crate) fn end_of(&self, seat: usize) -> u32 {
        let is_last = |given: &&GivenCue| {
            given.seat == seat && matches!(given.cue, Cue::Finish(_) | Cue::Rejoin)
        };
        let finish = self.cues.iter().rfind(is_last).filter(|given| given.cue != Cue::Rejoin);
        finish.map_or(self.ticks(), |given| given.tick)
    }

    /// The first tick from `tick` on that has a signal.
    pub(super) fn next_signal_at(&self, tick: u32) -> Option<u32> {
        self.signals_between(tick, u32::MAX).next().map(|(tick, ..)| tick)
    }

    /// Each signal from tick `start` up to, but not at, tick `end`, with its tick and seat.
    pub(super) fn signals_between(
        &self,
        start: u32,
        end: u32,
    ) -> impl Iterator<Item = (u32, usize, Signal)> + Clone {
        let mut inputs =
            self.inputs_between(start, end).iter().zip(self.inputs_before(start)..).peekable();
        let mut cues = self.cues[self.cues_before(start)..self.cues_before(end)].iter().peekable();
        std::iter::from_fn(move || {
            let next_input = inputs.peek().map_or(usize::MAX, |&(_, index)| index);
            match cues.next_if(|given| given.inputs_before <= next_input) {
                Some(given) => Some((given.tick, given.seat, Signal::Cue(given.cue))),
                None => inputs
                    .next()
                    .map(|(&(tick, input), _)| (tick, input.seat, Signal::Command(input.command))),
            }
        })
    }
}

//! Whether a seat runs on its own, and if so which of its attacks are still in flight.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use crate::sim::Feed;

/// Attacks older than so many count as heard, which bounds a seat's state.
const MAX_UNHEARD: usize = 1000;

/// How a seat stands to the other. The default is an ordinary seat.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq)]
pub struct Footing {
    pub apart: bool,
    pub guided: bool,
    pub finished: bool,
    /// The tick of the cue that ended its stream.
    pub ended_at: Option<u32>,
    /// How many of its attacks the other seat is known to have heard of.
    pub heard: u32,
    /// What is left of each later one.
    pub unheard: VecDeque<u32>,
}

impl Footing {
    pub fn new(feed: Option<&Feed>) -> Self {
        let guided = feed.is_some_and(|feed| feed.guided);
        Self { apart: feed.is_some(), guided, ..Self::default() }
    }

    pub fn send(&mut self, lines: u32) {
        self.unheard.push_back(lines);
        self.forget(self.unheard.len().saturating_sub(MAX_UNHEARD));
    }

    fn forget(&mut self, attacks: usize) {
        self.heard += self.unheard.drain(..attacks.min(self.unheard.len())).count() as u32;
    }

    /// What is left of an arriving attack after those that crossed it.
    pub fn cross(&mut self, mut lines: u32, heard: u32) -> u32 {
        self.forget(heard.saturating_sub(self.heard) as usize);
        for own in &mut self.unheard {
            let cancelled = lines.min(*own);
            (*own, lines) = (*own - cancelled, lines - cancelled);
        }
        lines
    }
}

//! Small counts that a seat keeps: its chain, its unsent attacks and its turns.

use bevy_ecs::prelude::*;

use crate::rules::Chain;

#[derive(Component, Clone)]
pub struct Combo(pub Chain);

/// Attacks made in this tick and not used up by countering, oldest first.
#[derive(Component, Default)]
pub struct Outbox(pub Vec<u32>);

impl Outbox {
    pub fn total(&self) -> u32 {
        self.0.iter().fold(0, |total, &lines| total.saturating_add(lines))
    }
}

#[derive(Component, Clone, Debug, Default)]
pub struct Allowance {
    /// Pieces placed since the order of play was set.
    pub placed: u32,
    /// How many the order lets it have placed.
    pub allowed: u32,
    /// Whether the present piece has been let go.
    pub started: bool,
    /// The first tick at which the next piece may start.
    pub next_start: u32,
}

impl Allowance {
    pub fn is_frozen(&self) -> bool {
        !self.started
    }

    pub fn pieces_left(&self) -> u32 {
        self.allowed.saturating_sub(self.placed)
    }

    pub fn ticks_until_due(&self, now: u32) -> u32 {
        if !self.started && self.next_start > now { self.next_start - now } else { u32::MAX }
    }
}

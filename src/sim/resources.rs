//! What the systems of a match share.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Command, Cue, Event, EventKind, Outcome, Pace, Setup};
use crate::rules::RotationSystem;

#[derive(Component, Clone, Copy)]
pub struct SeatIndex(pub usize);

/// What nearly every system takes.
#[derive(SystemParam)]
pub struct Common<'w> {
    pub pass: Res<'w, Pass>,
    pub constants: Res<'w, Constants>,
    pub log: ResMut<'w, Log>,
}

/// What never changes during a match.
#[derive(Resource)]
pub struct Constants {
    pub setup: Arc<Setup>,
    pub rotations: RotationSystem,
}

/// One run of the schedule. A tick is a pass for each command of the busier seat, so that keys
/// act in the order pressed, and then one in which time goes by.
#[derive(Resource, Default)]
pub struct Pass {
    pub now: u32,
    /// Ticks that go by in this pass.
    pub elapsed: u32,
    pub commands: [Option<Command>; 2],
}

impl Pass {
    pub fn cue(&self, seat: &SeatIndex) -> Option<Cue> {
        if let Some(Command::Cue(cue)) = self.commands[seat.0] { Some(cue) } else { None }
    }
}

#[derive(Resource, Default)]
pub struct Log(pub Vec<Event>);

impl Log {
    pub fn push(&mut self, seat: &SeatIndex, kind: EventKind) {
        self.0.push(Event { seat: seat.0, kind });
    }
}

#[derive(Resource, Default)]
pub struct Decided(pub Option<Outcome>);

#[derive(Resource)]
pub struct CurrentPace(pub Pace);

//! The match as others use it: step it, read it, copy it.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::checksum::Digest;
use super::resources::{Constants, CurrentPace, Decided, Log, Pass};
use super::seat::{SeatState, new_seat};
use super::systems::schedule;
use super::{Command, Event, Input, Outcome, Pace, Seat, Setup};
use crate::rules::{RotationSystem, Ruleset};

/// A match of one or two seats.
///
/// ```
/// use sparmino::sim::{Input, Key, Match, Setup};
///
/// let mut game = Match::new(Setup::default());
/// game.step(&Input::tap(0, Key::HardDrop));
/// assert_eq!(game.seat(0).unwrap().stats().pieces, 1);
/// ```
pub struct Match {
    setup: Arc<Setup>,
    world: World,
    schedule: Schedule,
    seats: [Option<Entity>; 2],
    /// A running checksum of every command so far.
    history: Digest,
}

/// A match at one moment, to return to with [`Match::restore`].
#[derive(Clone)]
pub struct Snapshot {
    tick: u32,
    history: Digest,
    pace: Pace,
    outcome: Option<Outcome>,
    seats: [Option<SeatState>; 2],
}

impl Snapshot {
    /// The ticks gone by when it was taken, countdown included.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The seat's oldest `ready` attacks may rise, and the rest wait however long it takes.
    pub(crate) fn with_ready_attacks(mut self, seat: usize, ready: usize) -> Self {
        let attacks = self.seats[seat].iter_mut().flat_map(|seat| &mut seat.garbage.attacks);
        for (index, attack) in attacks.enumerate() {
            attack.ready_at = if index < ready { 0 } else { u32::MAX };
        }
        self
    }
}

impl Match {
    /// `setup` should have passed [`Setup::validate`].
    pub fn new(setup: Setup) -> Self {
        let setup = Arc::new(setup);
        let mut world = World::new();
        world.insert_resource(Constants {
            setup: setup.clone(),
            rotations: setup.rules.rotation_system(),
        });
        world.insert_resource(CurrentPace(setup.pace));
        world.init_resource::<Pass>();
        world.init_resource::<Log>();
        world.init_resource::<Decided>();
        let seats = [0, 1].map(|index| {
            let seat = setup.seats[index].as_ref()?;
            Some(world.spawn(new_seat(&setup, index, seat)).id())
        });
        let mut game =
            Self { setup, world, schedule: schedule(), seats, history: Digest::default() };
        game.run(0, [None; 2]);
        game
    }

    /// Applies each seat's inputs in their order, and lets one tick go by.
    pub fn step(&mut self, inputs: &[Input]) -> &[Event] {
        self.apply(inputs);
        if self.outcome().is_none() {
            self.run(1, [None; 2]);
        }
        &self.world.resource::<Log>().0
    }

    /// As `step`, with no time going by.
    pub(crate) fn apply(&mut self, inputs: &[Input]) -> &[Event] {
        self.world.resource_mut::<Log>().0.clear();
        let mut queues = [0, 1].map(|seat| inputs.iter().filter(move |input| input.seat == seat));
        while self.outcome().is_none() {
            let commands = queues.each_mut().map(|queue| queue.next().map(|input| input.command));
            if commands == [None; 2] {
                break;
            }
            self.history.commands(self.tick(), &commands);
            self.run(0, commands);
        }
        &self.world.resource::<Log>().0
    }

    /// Lets at least one and at most `most` ticks go by without input, stopping at the first in
    /// which something may happen. The result is that of as many empty steps.
    pub fn idle(&mut self, most: u32) -> &[Event] {
        self.world.resource_mut::<Log>().0.clear();
        if self.outcome().is_none() {
            let due = |seat| {
                self.seat(seat).map_or(most, |seat| seat.ticks_until_due(&self.setup, self.tick()))
            };
            self.run(due(0).min(due(1)).min(most).max(1), [None; 2]);
        }
        &self.world.resource::<Log>().0
    }

    fn run(&mut self, elapsed: u32, commands: [Option<Command>; 2]) {
        let mut pass = self.world.resource_mut::<Pass>();
        *pass = Pass { now: pass.now.saturating_add(elapsed), elapsed, commands };
        self.schedule.run(&mut self.world);
    }

    /// The setup as the match began; commands do not change it.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Those of the setup.
    pub fn rules(&self) -> &Ruleset {
        &self.setup.rules
    }

    pub(crate) fn rotations(&self) -> &RotationSystem {
        &self.world.resource::<Constants>().rotations
    }

    /// The ticks gone by, countdown included.
    pub fn tick(&self) -> u32 {
        self.world.resource::<Pass>().now
    }

    /// The ticks gone by since the countdown.
    pub fn ticks_played(&self) -> u32 {
        self.setup.ticks_played(self.tick())
    }

    /// The pace in force, which a command may have changed since the start.
    pub fn pace(&self) -> Pace {
        self.world.resource::<CurrentPace>().0
    }

    /// `None` while the match goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.world.resource::<Decided>().0
    }

    /// `None` until a seat has won.
    pub fn winner(&self) -> Option<usize> {
        self.outcome()?.winner
    }

    /// `None` if the seat is empty.
    pub fn seat(&self, index: usize) -> Option<Seat<'_>> {
        Seat::read(&self.world, (*self.seats.get(index)?)?, self.rules())
    }

    /// Covers every command so far and the whole of the present state.
    pub fn checksum(&self) -> u64 {
        let mut digest = self.history;
        digest.add(self.tick());
        digest.pace(&self.pace());
        (0..2).filter_map(|index| self.seat(index)).for_each(|seat| digest.seat(&seat));
        digest.finish()
    }

    /// Copies all that changes during a match.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            tick: self.tick(),
            history: self.history,
            pace: self.pace(),
            outcome: self.outcome(),
            seats: [0, 1].map(|index| self.seat(index).map(|seat| seat.state())),
        }
    }

    /// Returns to a snapshot of a match with the same setup.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.history = snapshot.history;
        self.world.resource_mut::<Pass>().now = snapshot.tick;
        self.world.resource_mut::<CurrentPace>().0 = snapshot.pace;
        self.world.resource_mut::<Decided>().0 = snapshot.outcome;
        for (entity, state) in self.seats.iter().zip(&snapshot.seats) {
            if let (Some(entity), Some(state)) = (entity, state) {
                self.world.entity_mut(*entity).insert(state.clone());
            }
        }
    }

    /// Becomes a picture of seats that play alone, each in the match at its index, at the time of
    /// the one at `clock`.
    pub(crate) fn piece_together(&mut self, alone: [&Self; 2], clock: usize) {
        let now = alone[clock].tick();
        self.world.resource_mut::<Pass>().now = now;
        for (index, source) in alone.into_iter().enumerate() {
            if let (Some(entity), Some(seat)) = (self.seats[index], source.seat(index)) {
                let mut state = seat.state();
                state.garbage.postpone(now.saturating_sub(source.tick()));
                self.world.entity_mut(entity).insert(state);
            }
        }
    }

    /// The ECS world, for tests that plant faults.
    #[cfg(test)]
    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

//! The match as others use it: step it, read it, copy it.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};

use super::checksum::Digest;
use super::common::{Constants, Log, Pass, Verdict};
use super::pace::CurrentPace;
use super::seat::{SeatState, new_seat};
use super::{
    Event, Input, Outcome, Pace, Scenario, Seat, Setup, Signal, apart, combat, course, garbage,
    input, locking, movement, pace, spawning, stats,
};
use crate::rules::{RotationSystem, Rules};

fn schedule() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..Default::default()
    });
    let systems = (
        input::read_commands,
        apart::follow_cues,
        spawning::hold,
        movement::rotate,
        movement::shift,
        movement::fall,
        locking::lock,
        locking::clear_lines,
        combat::attack_and_counter,
        combat::exchange,
        stats::count,
        garbage::rise,
        course::run,
        spawning::spawn,
        pace::take_turns,
        movement::settle,
        locking::judge,
    );
    schedule.add_systems(systems.chain());
    schedule
}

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
    setup: Arc<Scenario>,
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
}

impl Match {
    /// `setup` should have passed [`Setup::validate`].
    pub fn new(setup: Setup) -> Self {
        Self::start(setup.into())
    }

    /// `scenario` should have passed [`Scenario::validate`].
    pub fn start(scenario: Scenario) -> Self {
        let setup = Arc::new(scenario);
        let mut world = World::new();
        world.insert_resource(Constants {
            setup: setup.clone(),
            rules: setup.all_rules(),
            rotations: setup.rules.rotation_system(),
        });
        world.insert_resource(CurrentPace(setup.pace));
        world.init_resource::<Pass>();
        world.init_resource::<Log>();
        world.init_resource::<Verdict>();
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
        self.step_with(inputs.iter().map(Input::signal))
    }

    /// As `step`, with cues among the commands.
    pub(crate) fn step_with(
        &mut self,
        signals: impl Iterator<Item = (usize, Signal)> + Clone,
    ) -> &[Event] {
        self.signal(signals);
        if self.outcome().is_none() {
            self.run(1, [None; 2]);
        }
        &self.world.resource::<Log>().0
    }

    /// Applies each seat's signals in their order, with no time going by.
    pub(crate) fn signal(
        &mut self,
        signals: impl Iterator<Item = (usize, Signal)> + Clone,
    ) -> &[Event] {
        self.world.resource_mut::<Log>().0.clear();
        let mut queues = [0, 1].map(|seat| signals.clone().filter(move |signal| signal.0 == seat));
        while self.outcome().is_none() {
            let signals = queues.each_mut().map(|queue| queue.next().map(|(_, signal)| signal));
            if signals == [None; 2] {
                break;
            }
            self.history.signals(self.tick(), &signals);
            self.run(0, signals);
        }
        &self.world.resource::<Log>().0
    }

    /// Lets at least one and at most `most` ticks go by without input, stopping at the first in
    /// which something may happen. The result is that of as many empty steps.
    pub fn idle(&mut self, most: u32) -> &[Event] {
        self.world.resource_mut::<Log>().0.clear();
        if self.outcome().is_none() {
            let due = |seat| self.seat(seat).map_or(most, |seat| self.ticks_until_due(&seat));
            self.run(due(0).min(due(1)).min(most).max(1), [None; 2]);
        }
        &self.world.resource::<Log>().0
    }

    fn ticks_until_due(&self, seat: &Seat<'_>) -> u32 {
        let (rules, queued) = (&self.setup.rules.garbage, seat.garbage.total());
        let unbuffered = !rules.buffer && queued > 0;
        // A starting position can be lost before any tick has ended to say so.
        let lost = seat.loss().is_some() || rules.floods(queued);
        let ends = if seat.link.apart { rules.floods(queued) } else { lost || seat.link.finished };
        if unbuffered || ends {
            return 1;
        }
        let piece = movement::ticks_until_due(seat, &self.setup, self.tick());
        let course = seat.supplier.ticks_until_due(&self.setup, self.tick());
        let keys =
            if seat.link.guided { u32::MAX } else { seat.controls.quiet_ticks(seat.handling) };
        piece.min(course).min(keys).min(seat.allowance.ticks_until_due(self.tick()))
    }

    fn run(&mut self, elapsed: u32, signals: [Option<Signal>; 2]) {
        let commands = signals.map(|signal| signal?.command());
        let cues = signals.map(|signal| signal?.cue());
        let mut pass = self.world.resource_mut::<Pass>();
        *pass = Pass { now: pass.now.saturating_add(elapsed), elapsed, commands, cues };
        self.schedule.run(&mut self.world);
    }

    /// The setup as the match began; commands do not change it.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The setup with all that is added to it.
    pub fn scenario(&self) -> &Scenario {
        &self.setup
    }

    /// All the rules of the match.
    pub fn rules(&self) -> &Rules {
        &self.world.resource::<Constants>().rules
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
        self.world.resource::<Verdict>().0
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
        self.world.resource_mut::<Verdict>().0 = snapshot.outcome;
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

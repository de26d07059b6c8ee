//! What happens in each pass of a match, in order.

mod combat;
mod course;
mod input;
mod locking;
mod movement;
mod spawning;
mod turns;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};

pub fn schedule() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..Default::default()
    });
    let systems = (
        input::read_commands,
        spawning::hold,
        movement::rotate,
        movement::shift,
        movement::fall,
        locking::lock,
        locking::clear_lines,
        combat::attack_and_counter,
        combat::exchange,
        combat::count,
        combat::rise,
        course::run,
        spawning::spawn,
        turns::take_turns,
        movement::settle,
        locking::judge,
    );
    schedule.add_systems(systems.chain());
    schedule
}

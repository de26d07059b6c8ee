//! The parts of `sparmino bench` that need the window. Each prints its figures and closes it.

use std::time::Duration;

use bevy::prelude::*;

use super::timing::Timing;
use super::window::AWAKE_SECONDS;
use crate::app::Model;
use crate::app::screens::Title;
use crate::config::{Action, Benchmark};
use crate::platform::process_time;

/// Frames drawn while shaders compile and caches fill say nothing of play.
const WARM_UP: Duration = Duration::from_secs(3);
const TIMED: Duration = Duration::from_secs(60);
/// Long enough for the ending and the result to be drawn.
const SECONDS_BETWEEN_MATCHES: f32 = 4.0;
const MINUTES_BETWEEN_COUNTS: u64 = 5;

#[derive(Resource, Default)]
struct MatchesPlayed(u32);

pub fn run(app: &mut App, benchmark: Benchmark) {
    app.init_resource::<MatchesPlayed>();
    match benchmark {
        Benchmark::Frames => app.add_systems(Last, (rematch, time_frames)),
        Benchmark::Idle => app.add_systems(Last, time_idling),
        Benchmark::Hour => app.add_systems(Last, (rematch, count_growth)),
    };
}

fn rematch(
    mut model: NonSendMut<Model>,
    time: Res<Time<Real>>,
    mut over_for: Local<f32>,
    mut played: ResMut<MatchesPlayed>,
) {
    let is_over = model.session().is_some_and(|session| session.is_over());
    *over_for = if is_over { *over_for + time.delta_secs() } else { 0.0 };
    if *over_for > SECONDS_BETWEEN_MATCHES {
        let restart = model.parts.settings.first_player.keys.of(Action::Restart)[0].button;
        model.button(restart, None, true);
        model.button(restart, None, false);
        played.0 += 1;
    }
}

fn time_frames(
    mut timing: NonSendMut<Timing>,
    time: Res<Time<Real>>,
    mut exit: MessageWriter<AppExit>,
) {
    if time.elapsed() < WARM_UP {
        timing.start_afresh();
    } else if time.elapsed() > WARM_UP + TIMED {
        println!("{}", crate::words::in_english(|| timing.report()));
        exit.write(AppExit::Success);
    }
}

/// The same menu while it is still in motion is the baseline.
fn time_idling(
    time: Res<Time<Real>>,
    mut marks: Local<Vec<(f32, Duration)>>,
    mut exit: MessageWriter<AppExit>,
) {
    let asleep = Title::PLAYS_FOR_SECONDS + AWAKE_SECONDS + 5.0;
    let due = [5.0, 15.0, asleep, asleep + 60.0];
    if due.get(marks.len()).is_some_and(|&due| time.elapsed_secs() >= due) {
        marks.push((time.elapsed_secs(), process_time()));
    }
    if let [first, second, third, fourth] = marks[..] {
        for (state, from, to) in [("in motion", first, second), ("left alone", third, fourth)] {
            let share = (to.1 - from.1).as_secs_f32() / (to.0 - from.0);
            println!("{state}: {:.1}% of a core", share * 100.0);
        }
        exit.write(AppExit::Success);
    }
}

fn count_growth(
    time: Res<Time<Real>>,
    played: Res<MatchesPlayed>,
    entities: Query<Entity>,
    textures: Res<Assets<Image>>,
    mut last_minute: Local<u64>,
    mut exit: MessageWriter<AppExit>,
) {
    let minute = time.elapsed().as_secs() / 60;
    if minute < *last_minute + MINUTES_BETWEEN_COUNTS {
        return;
    }
    *last_minute = minute;
    let memory =
        resident_kilobytes().map_or_else(|| "unknown".to_owned(), |size| format!("{size} kB"));
    let (matches, entities, textures) = (played.0, entities.iter().count(), textures.len());
    println!(
        "{minute:>2} minutes, {matches:>3} matches: {entities} entities, {textures} textures, memory {memory}"
    );
    if minute >= 60 {
        exit.write(AppExit::Success);
    }
}

/// Memory in use that no file backs, where the platform tells.
fn resident_kilobytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("RssAnon:")?.1.split_whitespace().next()?.parse().ok()
}

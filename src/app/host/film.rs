//! Saves the picture frame by frame, on a clock that steps evenly.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy::time::TimeUpdateStrategy;

use crate::config::Film;

const FRAMES_PER_SECOND: u32 = 30;
/// The first frames lack fonts and are still fading in.
const LEAD_IN: u32 = 10;

pub fn record(app: &mut App, film: Film) {
    let frames = u32::from(film.seconds) * FRAMES_PER_SECOND;
    let shoot = move |mut commands: Commands,
                      mut drawn: Local<u32>,
                      saving: Query<&Screenshot>,
                      mut exit: MessageWriter<AppExit>| {
        match drawn.checked_sub(LEAD_IN) {
            Some(frame) if frame < frames => {
                commands
                    .spawn(Screenshot::primary_window())
                    .observe(save_to_disk(film.folder.join(format!("{frame:05}.png"))));
            }
            Some(_) if saving.is_empty() => drop(exit.write(AppExit::Success)),
            _ => {}
        }
        *drawn += 1;
    };
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        Duration::from_secs(1) / FRAMES_PER_SECOND,
    ))
    .add_systems(Update, shoot);
}

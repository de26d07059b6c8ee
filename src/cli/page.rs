//! What a page has in place of commands: functions that its scripts call.

use std::process::ExitCode;

use wasm_bindgen::prelude::*;

use crate::arena::specimens::search_speed;
use crate::config::Launch;
use crate::online::{Invitation, Link};
use crate::replay::Replay;
use crate::rules::Instructions;

/// Runs in every instance, a worker's too.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        crate::platform::window::show_failure(&panic.to_string())
    }));
    ExitCode::SUCCESS
}

/// Opens the game, in the room that the page's `address` names, if it names one.
#[wasm_bindgen]
pub fn play(address: &str) -> Result<(), String> {
    let mut launch = Launch::for_user().map_err(|problem| problem.to_string())?;
    let link = address.parse::<Link>().map_err(crate::files::Problem::new);
    let link = link.map_err(|problem| launch.warnings.push(problem)).ok();
    if let Some(link) = link.as_ref().filter(|_| launch.settings.server.is_empty()) {
        launch.settings.server = link.without_room().to_string();
    }
    let room = link
        .filter(Link::has_room)
        .map(|link| Invitation::of(link, &launch.settings, &launch.folders));
    crate::app::run(launch, room)
}

/// As `sparmino verify`: gives the replay's last checksum.
#[wasm_bindgen]
pub fn verify(text: &str) -> Result<String, String> {
    let replay = Replay::from_text(text).map_err(|problem| problem.to_string())?;
    let game = replay.verify().map_err(|desync| desync.to_string())?;
    Ok(format!("{:016x}", game.checksum()))
}

/// As `sparmino bench search`: gives the signature, and the seconds taken.
#[wasm_bindgen(js_name = benchSearch)]
pub fn bench_search() -> Vec<f64> {
    let (nodes, seconds) = search_speed(Instructions::best());
    vec![nodes as f64, seconds]
}

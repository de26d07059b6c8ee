//! The screens. They form a stack, and only the top one runs.

mod analysis;
mod drills;
mod history;
mod library;
mod play;
mod review;
mod settings;
mod setup;
mod timeline;
mod title;
mod viewer;

use std::path::Path;
use std::sync::Arc;

pub use analysis::Analysis;
use bevy_egui::egui::Ui;
pub use play::Play;
pub use title::Title;
pub use viewer::Viewer;

use super::controller::Signal;
use super::session::Session;
use super::shared::Shared;
use crate::bot::Profile;
use crate::config::{Chord, Player, import};
use crate::files::{Document, Problem, read_text};
use crate::replay::{MAX_BYTES, Replay};
use crate::rules::Ruleset;

pub trait Screen {
    fn name(&self) -> &'static str;

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared);

    fn update(&mut self, _seconds: f32, _shared: &mut Shared) {}

    /// It has come to the top, for the first time or again.
    fn shown(&mut self, _shared: &mut Shared) {}

    fn signal(&mut self, _signal: Signal, _shared: &mut Shared) {}

    /// A chance to take a button before it means anything, as when binding keys.
    fn capture(&mut self, _chord: Chord, _pressed: bool, _shared: &mut Shared) -> bool {
        false
    }

    fn pause(&mut self) {}

    fn wants_keys(&self) -> bool {
        false
    }

    /// Whether it changes without being touched.
    fn is_animating(&self) -> bool {
        false
    }

    fn session(&self) -> Option<&Session> {
        None
    }
}

/// Opens a replay, or takes on a ruleset, weights or settings, whichever the file holds.
pub fn open_file(path: &Path, shared: &mut Shared) {
    let opened = try_open(path, shared).map_err(|problem| problem.in_file(path));
    shared.attempt(opened);
}

fn try_open(path: &Path, shared: &mut Shared) -> Result<(), Problem> {
    let text = read_text(path, MAX_BYTES)?;
    let has = |field: &str| text.contains(field);
    if Replay::looks_like(&text) {
        shared.open(Viewer::new(Arc::new(Replay::from_text(&text)?)));
    } else if has("attack:") && has("garbage:") && !has("game:") {
        shared.settings.game.rules = Ruleset::load(path)?;
        shared.tell(format!("The next match is played by the rules of {}", path.display()));
    } else if has("weights:") && !has("game:") {
        let profile = Profile::load(path)?;
        let copy = super::lab::profiles::save_new(&shared.folders, &profile)?;
        if let Some(Player::Bot(spec)) =
            shared.settings.game.seats.iter_mut().rfind(|seat| matches!(seat, Player::Bot(_)))
        {
            spec.weights = Some(copy);
        }
        shared.tell(format!(
            "The profile “{}” is now among your opponents",
            crate::files::printable(&profile.name, 40)
        ));
    } else {
        let loaded = import(path, &shared.settings)?;
        shared.settings = loaded.value;
        shared.tell(format!("Settings imported from {}", path.display()));
        loaded.warnings.iter().for_each(|warning| shared.complain(warning));
    }
    Ok(())
}

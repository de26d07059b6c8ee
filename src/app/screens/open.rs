//! Opening a file that was dropped on the window or named in it.

use std::path::Path;
use std::sync::Arc;

use super::Viewer;
use super::practice::save_opener;
use crate::app::lab::profiles;
use crate::app::shared::Shared;
use crate::backup::Backup;
use crate::bot::Profile;
use crate::config::FileKind;
use crate::files::{Document, Problem, printable};
use crate::players::Player;
use crate::practice::Opener;
use crate::replay::Replay;
use crate::rules::Ruleset;
use crate::tetrio::Imported;

/// Adds a match to the library, restores a backup, or takes on a ruleset, weights, an opener or
/// settings, whichever the file holds.
pub fn open_file(path: &Path, shared: &mut Shared) {
    if Backup::looks_like(path) {
        return super::backup::restore(path, shared);
    }
    let opened = try_open(path, shared);
    shared.attempt(opened);
}

/// Shows a replay that is in the library.
pub fn watch(path: &Path, shared: &mut Shared) {
    if let Some(replay) = shared.attempt(Replay::load(path)) {
        shared.open(Viewer::new(Arc::new(replay)));
    }
}

fn try_open(path: &Path, shared: &mut Shared) -> Result<(), Problem> {
    match FileKind::of(path)? {
        FileKind::Replay => import(path, shared)?,
        FileKind::Ruleset => {
            shared.settings.game.rules = Ruleset::load(path)?;
            shared.tell(format!("The next match is played by the rules of {}", path.display()));
        }
        FileKind::Weights => {
            let profile = Profile::load(path)?;
            let copy = profiles::save_new(&shared.folders, &profile)?;
            let mut seats = shared.settings.game.seats.iter_mut();
            if let Some(Player::Bot(spec)) = seats.rfind(|seat| matches!(seat, Player::Bot(_))) {
                spec.weights = Some(copy);
            }
            let name = printable(&profile.name, 40);
            shared.tell(format!("The profile “{name}” is now among your opponents"));
        }
        FileKind::Opener => save_opener(&Opener::load(path)?, shared)
            .map_err(|cause| Problem::new(cause).in_file(path))?,
        FileKind::Settings => {
            let warnings = shared.settings.adopt(path)?;
            shared.tell(format!("Settings imported from {}", path.display()));
            warnings.iter().for_each(|warning| shared.complain(warning));
        }
    }
    Ok(())
}

/// Adds the rounds to the library, and shows the first that could be played.
fn import(path: &Path, shared: &mut Shared) -> Result<(), Problem> {
    let rounds = Imported::load(path, &shared.settings.tetrio_names())?.rounds;
    let added = shared.library().add(&rounds);
    let mut problems = added.iter().filter_map(|round| round.as_ref().err());
    let new = added.iter().flatten().filter(|round| round.is_new).count();
    match (problems.next(), problems.count(), new) {
        (Some(first), 0, _) => shared.complain(first),
        (Some(first), more, _) => {
            shared.complain(format!("{first}. {more} more rounds are left out too."))
        }
        (None, _, 0) => shared.tell("This match is in your replays already"),
        (None, ..) => shared.tell("The match is now in your replays"),
    }
    if let Some(kept) = added.iter().flatten().next() {
        watch(&kept.path, shared);
    } else if let Some(replay) = rounds.into_iter().flatten().next() {
        shared.open(Viewer::new(Arc::new(replay)));
    }
    Ok(())
}

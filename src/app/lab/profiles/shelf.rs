//! The user's `weights` folder.

use std::path::{Path, PathBuf};

use crate::app::screen::prelude::*;
use crate::app::ui::bot_form::SavedProfile;
use crate::bot::Profile;
use crate::files::{self, Document, file_stem_from, move_as, move_into, printable, ron_files_in};
use crate::players::BotSpec;
use crate::saved::{Folders, Records};
use crate::words::{Message, msg};

/// Leaves room in a name for a word more.
pub const NAME_LENGTH: usize = 60;
const DELETED: &str = "deleted";

pub fn read_all(folders: &Folders) -> impl Iterator<Item = Result<(PathBuf, Profile), Problem>> {
    let files = ron_files_in(&folders.weights()).into_iter();
    files.map(|path| Profile::load(&path).map(|profile| (path, profile)))
}

/// The profiles that can be read.
pub fn saved(folders: &Folders) -> Vec<(PathBuf, Profile)> {
    read_all(folders).flatten().collect()
}

pub fn save_new(folders: &Folders, profile: &Profile) -> Result<PathBuf, Problem> {
    files::save_new(&folders.weights(), &profile.name, &profile.to_ron())
}

/// Saves `profile`, with a number after its name if another has that. Gives it as saved.
pub fn save_numbered(folders: &Folders, mut profile: Profile) -> Result<SavedProfile, Problem> {
    let (others, plain) = (saved(folders), profile.name.clone());
    for number in 2.. {
        if others.iter().all(|(_, other)| other.name != profile.name) {
            break;
        }
        profile.name = format!("{plain} {number}");
    }
    Ok((save_new(folders, &profile)?, profile))
}

/// The same, unless a saved profile plays just like it. Then it gives that one.
pub fn save_once(folders: &Folders, profile: Profile) -> Result<SavedProfile, Problem> {
    let same = saved(folders).into_iter().find(|(_, other)| other.plays_like(&profile));
    same.map_or_else(|| save_numbered(folders, profile), Ok)
}

/// Saves `profile` under its name and `word`. Gives that name.
pub fn save_variant(folders: &Folders, profile: &Profile, word: &str) -> Result<String, Problem> {
    let name = format!("{} {word}", String::from_iter(profile.name.chars().take(NAME_LENGTH)));
    save_numbered(folders, Profile { name, ..profile.clone() }).map(|(_, saved)| saved.name)
}

#[derive(Clone, Copy)]
pub enum Origin {
    Tuned,
    Edited,
}

/// Saves weights that would otherwise be lost, unless some profile has them, and gives words for it.
pub fn keep(
    folders: &Folders,
    profile: &Profile,
    origin: Origin,
) -> Result<Option<Message>, Problem> {
    let (word, news) = match origin {
        Origin::Tuned => ("tuned", "lab-kept-tuned"),
        Origin::Edited => ("edited", "lab-kept-edited"),
    };
    if saved(folders).iter().any(|(_, other)| other.plays_like(profile)) {
        return Ok(None);
    }
    let name = printable(&save_variant(folders, profile, word)?, 80);
    Ok(Some(msg!(news, name = name)))
}

/// The file follows the name, since a bot is called after its file. Gives where it now is.
pub fn rename_file(storage: &mut Storage, path: &Path, name: &str) -> Result<PathBuf, Problem> {
    let stem = file_stem_from(name);
    if path.file_stem().is_some_and(|old| old == stem.as_str()) {
        return Ok(path.to_owned());
    }
    move_as(path, &storage.folders.weights(), &stem).inspect(|to| move_record(storage, path, to))
}

/// Gives where it went.
pub fn delete(storage: &mut Storage, path: &Path) -> Result<PathBuf, Problem> {
    move_into(path, &storage.folders.weights().join(DELETED))
        .inspect(|to| move_record(storage, path, to))
}

pub fn undelete(storage: &mut Storage, deleted: &Path) -> Result<PathBuf, Problem> {
    move_into(deleted, &storage.folders.weights()).inspect(|to| move_record(storage, deleted, to))
}

/// That of a deleted profile is put away too, or the next one of its name would inherit it.
fn move_record(storage: &mut Storage, from: &Path, to: &Path) {
    let [from, to] = [from, to].map(|path| {
        let (kind, is_deleted) =
            (BotSpec::kind_of(path), path.with_file_name("").ends_with(DELETED));
        if is_deleted { format!("{DELETED}/{kind}") } else { kind }
    });
    storage.amend(move |records: &mut Records| records.rename(&from, &to));
}

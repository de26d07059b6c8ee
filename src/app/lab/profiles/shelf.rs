//! The user's `weights` folder.

use std::path::{Path, PathBuf};

use crate::app::shared::Shared;
use crate::bot::Profile;
use crate::files::{
    self, Document, Problem, edit_in_place, file_stem_from, move_as, move_into, printable,
    ron_files_in,
};
use crate::players::BotSpec;
use crate::saved::{Folders, Records};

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

/// Saves `profile` under its name and `word`, numbered if need be. Gives that name.
pub fn save_variant(folders: &Folders, profile: &Profile, word: &str) -> Result<String, Problem> {
    let (others, first) = (saved(folders), profile.name.chars().take(NAME_LENGTH));
    let plain = format!("{} {word}", first.collect::<String>());
    let mut name = plain.clone();
    for number in 2.. {
        if others.iter().all(|(_, other)| other.name != name) {
            break;
        }
        name = format!("{plain} {number}");
    }
    save_new(folders, &Profile { name: name.clone(), ..profile.clone() }).map(|_| name)
}

/// Saves weights that would otherwise be lost, unless some profile has them, and says so.
pub fn keep(shared: &mut Shared, profile: &Profile, word: &str) -> Result<(), Problem> {
    let is_same = |other: &Profile| (other.weights, other.hold) == (profile.weights, profile.hold);
    if !saved(&shared.folders).iter().any(|(_, other)| is_same(other)) {
        let name = printable(&save_variant(&shared.folders, profile, word)?, 80);
        shared.toasts.add_lasting(format!("The {word} weights are kept as the profile “{name}”"));
    }
    Ok(())
}

/// The file follows the name, since a bot is called after its file. Gives where it now is.
pub fn rename(shared: &mut Shared, path: &Path, name: &str) -> Result<PathBuf, Problem> {
    let renamed = Profile { name: name.to_owned(), ..Profile::load(path)? };
    edit_in_place(path, |_| renamed)?;
    let stem = file_stem_from(name);
    if path.file_stem().is_some_and(|old| old == stem.as_str()) {
        return Ok(path.to_owned());
    }
    move_as(path, &shared.folders.weights(), &stem).inspect(|to| move_record(shared, path, to))
}

/// Gives where it went.
pub fn delete(shared: &mut Shared, path: &Path) -> Result<PathBuf, Problem> {
    move_into(path, &shared.folders.weights().join(DELETED))
        .inspect(|to| move_record(shared, path, to))
}

pub fn undelete(shared: &mut Shared, deleted: &Path) -> Result<PathBuf, Problem> {
    move_into(deleted, &shared.folders.weights()).inspect(|to| move_record(shared, deleted, to))
}

/// That of a deleted profile is put away too, or the next one of its name would inherit it.
fn move_record(shared: &mut Shared, from: &Path, to: &Path) {
    let [from, to] = [from, to].map(|path| {
        let (kind, is_deleted) =
            (BotSpec::kind_of(path), path.with_file_name("").ends_with(DELETED));
        if is_deleted { format!("{DELETED}/{kind}") } else { kind }
    });
    shared.amend(shared.folders.records(), move |records: &mut Records| records.rename(&from, &to));
}

//! All of a player's files as one zip, and merging such a zip in. `docs/settings.md` describes it.

mod archive;
mod documents;
mod register;
mod shelves;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use archive::{Archive, Packer};
use register::{Register, Totalled};
use shelves::FileShelf;

use crate::config::Settings;
use crate::files::{Problem, decode, exists, printable};
use crate::platform::store;
use crate::practice::Logbook;
use crate::saved::{Folders, Records};
use crate::words::t;

pub struct Backup {
    pub zip: Vec<u8>,
    /// How many of the player's files it holds.
    pub files: usize,
    pub problems: Vec<Problem>,
}

impl Backup {
    /// A file that cannot be read is among the problems, and the rest are still packed.
    pub fn of(folders: &Folders) -> Result<Self, Problem> {
        let (mut packer, mut problems) = (Packer::new(), Vec::new());
        let turn = store::lock_folder_of(&folders.records());
        let mut register = Register::kept(folders, &mut problems)?;
        for path in [folders.settings(), folders.records(), folders.logbook(), folders.training()] {
            if !exists(&path) {
                continue;
            }
            match packer.add_file("", &path) {
                Ok(bytes) if path == folders.records() => seal::<Records>(&bytes, &mut register),
                Ok(bytes) if path == folders.logbook() => seal::<Logbook>(&bytes, &mut register),
                Ok(_) => {}
                Err(problem) => problems.push(problem),
            }
        }
        // A full disk is a good reason for a backup, and so must not prevent one.
        problems.extend(register.keep(folders).err());
        drop(turn);
        for shelf in FileShelf::all(folders) {
            for path in shelf.files() {
                packer.check_size()?;
                problems.extend(packer.add_file(&format!("{}/", shelf.name), &path).err());
            }
        }
        Ok(Self { files: packer.files, zip: packer.finish(&register)?, problems })
    }

    pub fn file_name() -> String {
        let now = jiff::Timestamp::now().as_second();
        crate::replay::local_date(now, "sparmino-backup-%Y-%m-%d_%H-%M-%S.zip")
    }

    /// Whether the file claims to be a zip.
    pub fn looks_like(path: &Path) -> bool {
        store::read(path, 0, 4).is_ok_and(|start| start == b"PK\x03\x04")
    }
}

fn seal<T: Totalled>(bytes: &[u8], register: &mut Register) {
    if let Ok(mut document) = T::from_ron(&decode(bytes)) {
        register.seal(&mut document);
    }
}

/// What merging a backup into a player's files came to.
#[derive(Debug, Default)]
pub struct Restored {
    /// How many of each kind of thing were new, or were brought up to date, by the message that says so.
    pub added: BTreeMap<&'static str, usize>,
    /// What is left out.
    pub problems: Vec<Problem>,
    /// The backup's, which are for whoever holds the settings in force.
    settings: Option<Settings>,
    /// Where each file of a shelf now is, by its name in the zip.
    places: BTreeMap<String, PathBuf>,
}

impl Restored {
    /// Nothing is changed if it is an error.
    pub fn from(zip: &Path, folders: &Folders) -> Result<Self, Problem> {
        let (mut archive, register) = Archive::open(zip)?;
        let mut restored = Self::default();
        for shelf in FileShelf::all(folders) {
            shelf.restore(&mut archive, &mut restored);
        }
        documents::restore(&mut archive, &register, folders, &mut restored);
        restored.problems.extend(archive.unread().map(|name| {
            Problem::new(t!("problem-foreign-file", name = printable(name, 100))).in_file(zip)
        }));
        Ok(restored)
    }

    /// `ours`, with the backup's value for each setting that is still as a newcomer has it.
    pub fn settings_over(&self, ours: &Settings) -> Settings {
        let Some(theirs) = &self.settings else { return ours.clone() };
        let mut joined = crate::config::merged(&Settings::for_newcomer(), ours, theirs);
        // Another machine's limit would delete this one's matches, and its keyboard may differ.
        (joined.replay_limit_mb, joined.key_labels) =
            (ours.replay_limit_mb, ours.key_labels.clone());
        let names = [ours.tetrio_names(), theirs.tetrio_names()];
        names.iter().flatten().for_each(|name| joined.set_tetrio_name(name, true));
        joined
    }

    fn count(&mut self, kind: &'static str, new: usize) {
        if new > 0 {
            *self.added.entry(kind).or_default() += new;
        }
    }

    /// The names in the zip of a shelf's files, and where they are.
    fn on_shelf(&self, shelf: &str) -> impl Iterator<Item = (&String, &PathBuf)> {
        self.places.range(format!("{shelf}/")..format!("{shelf}0"))
    }

    /// Where the backup's file of that name is, on the shelf of that name.
    fn place(&self, shelf: &str, name: &str) -> Option<&PathBuf> {
        self.places.get(&format!("{shelf}/{name}"))
    }
}

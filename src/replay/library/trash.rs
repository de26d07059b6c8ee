//! Deleting matches, by hand or to keep within a limit, and bringing them back.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;

use jiff::Timestamp;

use super::{Entry, Library, ensure_not_recording};
use crate::files::{Problem, move_into};
use crate::platform::store;

const DAY_SECONDS: i64 = 24 * 3600;

/// When a file was last saved, changed, deleted or brought back.
fn touched(path: &Path) -> Timestamp {
    store::facts(path).map_or_else(|_| Timestamp::now(), |facts| facts.modified)
}

fn age(moment: Timestamp) -> i64 {
    Timestamp::now().duration_since(moment).as_secs()
}

fn move_round(entry: &Entry, folder: &Path) -> Result<Entry, Problem> {
    let path = move_into(&entry.path, folder)?;
    // A file that cannot be stamped merely counts as older.
    let _ = store::touch(&path);
    Ok(Entry { path, ..entry.clone() })
}

impl Library {
    /// What has been deleted in the last day.
    #[must_use]
    pub fn trash(&self) -> Self {
        Self { folder: self.folder.join("deleted") }
    }

    /// Moves all of a match's rounds to the trash, or none, and gives them as they are there.
    pub fn delete(&self, rounds: &[Entry]) -> Result<Vec<Entry>, Problem> {
        rounds.iter().try_for_each(|entry| ensure_not_recording(&entry.path))?;
        let mut trashed = Vec::new();
        for entry in rounds {
            let moved = move_round(entry, &self.trash().folder);
            trashed.push(moved.inspect_err(|_| drop(self.undelete(&trashed)))?);
        }
        Ok(trashed)
    }

    /// Moves a match's rounds back from the trash, but for any that have been added again since.
    pub fn undelete(&self, trashed: &[Entry]) -> Result<Vec<Entry>, Problem> {
        let mut kin = trashed.first().map(|first| self.kin(&first.header)).unwrap_or_default();
        let mut back = Vec::new();
        for entry in trashed {
            let facts = |Entry { header, summary, .. }: &Entry| {
                let started = header.import.is_none().then_some(header.started);
                (header.setup.seed, started, header.round().unzip().1, summary.clone())
            };
            if kin.iter().all(|kept| facts(kept) != facts(entry)) {
                back.push(move_round(entry, &self.folder)?);
                kin.push(entry.clone());
            }
        }
        Ok(back)
    }

    /// Removes the files that have been in the trash for a day.
    pub fn empty_old_trash(&self) {
        let old = self.trash().files().into_iter().filter(|path| age(touched(path)) > DAY_SECONDS);
        old.for_each(|path| drop(store::remove(&path)));
    }

    /// Deletes the matches that have lain here longest, each whole, until the rest fit in `limit`
    /// bytes. Favourites, personal bests, matches in progress, the day's latest set or import, and
    /// files that are no replays always stay.
    pub fn shrink_to(&self, limit: u64) {
        let _turn = self.lock();
        self.empty_old_trash();
        let mut matches: HashMap<String, Vec<Entry>> = HashMap::new();
        for entry in self.files().iter().filter_map(|path| Entry::read(path).ok()) {
            let id = entry.header.round().unzip().0.map(str::to_owned);
            let id = id.unwrap_or_else(|| entry.path.display().to_string());
            matches.entry(id).or_default().push(entry);
        }
        let last_touched = |rounds: &[Entry]| {
            rounds.iter().map(|entry| touched(&entry.path)).max().unwrap_or_default()
        };
        let mut matches: Vec<Vec<Entry>> = matches.into_values().collect();
        let now = Timestamp::now();
        // Files that were copied here together go in the order played.
        matches.sort_by_cached_key(|rounds| {
            let (header, touched) = (&rounds[0].header, last_touched(rounds));
            let started = Timestamp::from_second(header.started).unwrap_or_default();
            let came = if header.import.is_some() { touched } else { started };
            (Reverse(now.duration_since(touched).as_hours()), came)
        });
        let bytes = |rounds: &Vec<Entry>| rounds.iter().map(|entry| entry.bytes).sum::<u64>();
        let mut total: u64 = matches.iter().map(bytes).sum();
        let fresh = matches.iter().rposition(|rounds| {
            rounds[0].header.round().is_some() && age(last_touched(rounds)) < DAY_SECONDS
        });
        for (place, rounds) in matches.iter().enumerate() {
            let is_dear = rounds.iter().any(|entry| entry.header.favourite || entry.header.best);
            if total > limit && !is_dear && Some(place) != fresh && self.delete(rounds).is_ok() {
                total -= bytes(rounds);
            }
        }
    }
}

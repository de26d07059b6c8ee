//! Which wins, losses and tries have been counted already. Two totals cannot say what they share,
//! so each is known as a sum of batches, and merging adds the batches that are new.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::files::{Document, Problem, Version};
use crate::platform::random_number;
use crate::practice::{Logbook, Tries};
use crate::saved::{Folders, HeadToHead, Records, load_or_set_aside};

/// A document with totals in it, each of some subject.
pub trait Totalled: Document {
    const KINDS: &[&str];

    fn subjects(&self) -> Vec<String>;

    /// One for each of `KINDS`.
    fn totals(&mut self, subject: &str) -> Vec<&mut u32>;
}

impl Totalled for Records {
    const KINDS: &[&str] = &["wins", "losses", "draws"];

    fn subjects(&self) -> Vec<String> {
        self.opponents.keys().cloned().collect()
    }

    fn totals(&mut self, opponent: &str) -> Vec<&mut u32> {
        let HeadToHead { wins, losses, draws } =
            self.opponents.entry(opponent.to_owned()).or_default();
        vec![wins, losses, draws]
    }
}

impl Totalled for Logbook {
    const KINDS: &[&str] = &["clean", "tries", "clean from memory", "tries from memory"];

    fn subjects(&self) -> Vec<String> {
        self.openers.keys().cloned().collect()
    }

    fn totals(&mut self, opener: &str) -> Vec<&mut u32> {
        let both = self.openers.entry(opener.to_owned()).or_default();
        both.iter_mut().flat_map(|Tries { clean, all }| [clean, all]).collect()
    }
}

/// A random mark, and what a total had grown by when the batch was made.
type CountBatch = (u32, u32);

/// The player's files have one, and so has a backup, whose version it gives.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Register {
    version: Version<1>,
    /// By kind and subject, the oldest first.
    batches: BTreeMap<String, Vec<CountBatch>>,
}

/// `batches`, and one with `mark` for the rest of `total`. A total that falls short of them is an
/// earlier state of the same count, or else was begun anew. What it lacks may then come back.
fn summing_to(total: u32, batches: &[CountBatch], mark: u32) -> Vec<CountBatch> {
    let (mut kept, mut left) = (Vec::new(), total);
    for &batch in batches {
        match left.checked_sub(batch.1) {
            Some(rest) => left = rest,
            None if left == 0 => break,
            None => return vec![(mark, total)],
        }
        kept.push(batch);
    }
    kept.extend((left > 0).then_some((mark, left)));
    kept
}

impl Register {
    pub const NAME: &str = "backup.ron";

    fn path(folders: &Folders) -> PathBuf {
        folders.records().with_file_name(Self::NAME)
    }

    pub fn kept(folders: &Folders, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let loaded = load_or_set_aside(&Self::path(folders))?;
        warnings.extend(loaded.warnings);
        Ok(loaded.value)
    }

    pub fn keep(&self, folders: &Folders) -> Result<(), Problem> {
        let path = Self::path(folders);
        if Self::load(&path).unwrap_or_default() == *self {
            return Ok(());
        }
        super::documents::save_readable(self, &path)
    }

    fn of(&self, kind: &str, subject: &str) -> &[CountBatch] {
        self.batches.get(&format!("{kind}: {subject}")).map_or(&[], Vec::as_slice)
    }

    /// Makes a batch of what `total` has gained, and adds to it those of `more` that it lacks.
    fn settle(&mut self, kind: &str, subject: &str, total: &mut u32, more: Vec<CountBatch>) {
        let mut batches = summing_to(*total, self.of(kind, subject), random_number() as u32);
        let known: BTreeSet<u32> = batches.iter().map(|&(mark, _)| mark).collect();
        for batch in more.into_iter().filter(|(mark, _)| !known.contains(mark)) {
            if let Some(sum) = total.checked_add(batch.1) {
                *total = sum;
                batches.push(batch);
            }
        }
        if !batches.is_empty() {
            self.batches.insert(format!("{kind}: {subject}"), batches);
        }
    }

    pub fn seal<T: Totalled>(&mut self, document: &mut T) {
        for subject in document.subjects() {
            for (kind, total) in T::KINDS.iter().zip(document.totals(&subject)) {
                self.settle(kind, &subject, total, Vec::new());
            }
        }
    }

    /// Adds to `ours` what it lacks of `theirs`, under the name that each subject has `here`.
    /// Gives the number of subjects that gained.
    pub fn join<T: Totalled>(
        &mut self,
        ours: &mut T,
        (theirs, their_register): (&mut T, &Self),
        here: impl Fn(&str) -> String,
    ) -> usize {
        let subjects = theirs.subjects();
        let gains = |subject: &String| {
            let (own, mut gained) = (here(subject), false);
            let totals = ours.totals(&own).into_iter().zip(theirs.totals(subject));
            for (kind, (total, their_total)) in T::KINDS.iter().zip(totals) {
                let before = *total;
                let more = summing_to(*their_total, their_register.of(kind, subject), 0);
                self.settle(kind, &own, total, more);
                gained |= *total > before;
            }
            gained
        };
        subjects.into_iter().filter(gains).count()
    }
}

impl Document for Register {}

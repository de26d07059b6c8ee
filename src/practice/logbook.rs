//! What practice leaves behind: personal bests, success with each opener, and the sandbox's board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Mode;
use crate::files::{Document, OutOfRange, Version};
use crate::rules::Ruleset;
use crate::sim::StartPosition;
use crate::words::t;

/// Keeps the file well inside the size that can be read back.
const MAX_BESTS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    /// Seconds since 1970, UTC.
    pub started: i64,
    /// Ticks, or a count: see `Family::show`.
    pub figure: u32,
    pub pieces: u32,
    /// The ticks at each ten lines of a sprint.
    pub splits: Vec<u32>,
    /// The name of its file in the library.
    pub replay: String,
}

/// The runs of one mode under one set of rules that each beat all before them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bests {
    pub mode: String,
    #[serde(with = "crate::rules::chosen")]
    pub rules: Ruleset,
    pub runs: Vec<Best>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tries {
    pub clean: u32,
    pub all: u32,
}

impl std::fmt::Display for Tries {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (u64::from(self.clean) * 100).checked_div(self.all.into()) {
            Some(share) => f.write_str(&t!(
                "exercise-tries",
                clean = self.clean,
                all = self.all,
                share = share
            )),
            None => f.write_str(t!("exercise-not-tried")),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Logbook {
    pub version: Version<1>,
    pub bests: Vec<Bests>,
    /// By the mode's key: with outlines, and from memory.
    pub openers: BTreeMap<String, [Tries; 2]>,
    /// Whether a finesse fault takes the piece back in a sprint.
    pub retries_faults: bool,
    pub sandbox: StartPosition,
}

impl Logbook {
    pub fn best(&self, mode: &Mode, rules: &Ruleset) -> Option<&Best> {
        let bests = self.bests.iter().find(|bests| bests.mode == mode.key && bests.rules == *rules);
        bests?.runs.last()
    }

    /// Keeps a run if it is the best so far, and says whether it is.
    pub fn offer(&mut self, mode: &Mode, rules: &Ruleset, run: Best) -> bool {
        if self.best(mode, rules).is_some_and(|best| !mode.family.beats(run.figure, best.figure)) {
            return false;
        }
        let runs = self.runs_mut(&mode.key, rules);
        runs.push(run);
        runs.drain(..runs.len().saturating_sub(MAX_BESTS));
        true
    }

    /// Those of the mode with that key, the best last.
    pub(crate) fn runs_mut(&mut self, key: &str, rules: &Ruleset) -> &mut Vec<Best> {
        let table = self.bests.iter().position(|bests| bests.mode == key && bests.rules == *rules);
        let table = table.unwrap_or_else(|| {
            self.bests.push(Bests { mode: key.to_owned(), rules: rules.clone(), runs: Vec::new() });
            self.bests.len() - 1
        });
        &mut self.bests[table].runs
    }

    pub fn tries(&self, mode: &Mode) -> [Tries; 2] {
        self.openers.get(&mode.key).copied().unwrap_or_default()
    }

    pub fn count_try(&mut self, mode: &Mode, from_memory: bool, is_clean: bool) {
        let tries =
            &mut self.openers.entry(mode.key.clone()).or_default()[usize::from(from_memory)];
        tries.all = tries.all.saturating_add(1);
        tries.clean = tries.clean.saturating_add(is_clean.into());
    }
}

impl Document for Logbook {
    fn validate(&self) -> Result<(), OutOfRange> {
        self.bests.iter().try_for_each(|bests| bests.rules.validate())?;
        self.sandbox.validate()
    }
}

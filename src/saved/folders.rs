//! Where a user's files are kept.

use std::path::{Path, PathBuf};

use crate::files::Problem;
use crate::platform::store;

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// `SPARMINO_HOME` if it is set, else the platform's usual folders.
    pub fn find() -> Result<Self, Problem> {
        if let Some(home) = std::env::var_os("SPARMINO_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::within(Path::new(&home)));
        }
        let [config, data] = store::usual_folders().ok_or_else(|| {
            Problem::new(
                "there is no home folder; set SPARMINO_HOME to a folder for Sparmino's files",
            )
        })?;
        Ok(Self { config, data })
    }

    pub fn within(home: &Path) -> Self {
        Self { config: home.to_owned(), data: home.to_owned() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    pub fn weights(&self) -> PathBuf {
        self.config.join("weights")
    }

    pub fn rulesets(&self) -> PathBuf {
        self.config.join("rulesets")
    }

    pub fn openers(&self) -> PathBuf {
        self.config.join("openers")
    }

    pub fn logbook(&self) -> PathBuf {
        self.data.join("practice.ron")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn reviews(&self) -> PathBuf {
        self.data.join("reviews")
    }

    pub fn clips(&self) -> PathBuf {
        self.data.join("clips")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.ron")
    }

    pub fn training(&self) -> PathBuf {
        self.data.join("training.ron")
    }
}

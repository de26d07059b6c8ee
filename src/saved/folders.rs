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
}

/// A method that gives each place, within the folder of settings or that of data.
macro_rules! places {
    ($($place:ident: $folder:ident / $name:literal,)*) => {
        impl Folders {
            $(pub fn $place(&self) -> PathBuf { self.$folder.join($name) })*
        }
    };
}

places! {
    settings: config / "settings.ron",
    weights: config / "weights",
    rulesets: config / "rulesets",
    openers: config / "openers",
    languages: config / "languages",
    logbook: data / "practice.ron",
    replays: data / "replays",
    reviews: data / "reviews",
    clips: data / "clips",
    records: data / "records.ron",
    training: data / "training.ron",
}

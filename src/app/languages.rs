//! Which language the window speaks.

use crate::config::{Launch, Settings};
use crate::words::{self, Catalogue, Language};

pub struct Languages {
    system: Language,
}

impl Languages {
    pub fn new(launch: &mut Launch) -> Self {
        let languages = Self { system: launch.system_language };
        languages.speak(&launch.settings);
        languages
    }

    pub fn speak(&self, settings: &Settings) {
        words::speak(Catalogue::of(settings.language.unwrap_or(self.system)));
    }
}

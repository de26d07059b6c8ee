//! Which language the window speaks, with the player's own corrections to it.

use crate::config::{Launch, Settings};
use crate::files::{Problem, files_in};
use crate::saved::read_correction;
use crate::words::{self, Catalogue, Language};

pub struct Languages {
    system: Language,
    /// For each language that has any.
    corrected: [Option<&'static Catalogue>; Language::ALL.len()],
}

impl Languages {
    /// What is wrong with a correction joins the launch's warnings.
    pub fn new(launch: &mut Launch) -> Self {
        let corrected = Language::ALL.map(|language| {
            let files = files_in(&launch.folders.languages().join(language.tag()), "ftl");
            let sound = files.iter().filter_map(|file| {
                let left_out = |problem: Problem| problem.and("problem-so-unused");
                let warn =
                    |problems: Vec<_>| launch.warnings.extend(problems.into_iter().map(left_out));
                read_correction(file).map_err(warn).ok()
            });
            let sound = Vec::from_iter(sound);
            (!sound.is_empty()).then(|| &*Box::leak(Box::new(Catalogue::new(language, &sound))))
        });
        let languages = Self { system: launch.system_language, corrected };
        languages.speak(&launch.settings);
        languages
    }

    pub fn speak(&self, settings: &Settings) {
        let language = settings.language.unwrap_or(self.system);
        words::speak(self.corrected[language as usize].unwrap_or_else(|| Catalogue::of(language)));
    }
}

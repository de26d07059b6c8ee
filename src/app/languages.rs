//! Which language the window speaks, with the player's own corrections to it.

use std::path::Path;

use crate::config::{Launch, Settings};
use crate::files::{MAX_DOCUMENT_BYTES, MAX_WARNINGS, Problem, files_in, read_text};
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
                let read = read_correction(file, language);
                read.map_err(|problems| launch.warnings.extend(problems)).ok()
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

/// One fault keeps the whole file out.
fn read_correction(file: &Path, language: Language) -> Result<String, Vec<Problem>> {
    let text = read_text(file, MAX_DOCUMENT_BYTES).map_err(|problem| vec![problem])?;
    let faults = Catalogue::of(language).faults_in(&text);
    let problem = |(line, cause)| Problem::at(line, cause).and("problem-so-unused").in_file(file);
    let problems = Vec::from_iter(faults.into_iter().take(MAX_WARNINGS).map(problem));
    if problems.is_empty() { Ok(text) } else { Err(problems) }
}

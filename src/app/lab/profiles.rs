//! Weights kept as small files: save, name, duplicate, compare and share.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, RichText, Ui};

use super::subject::Subject;
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::ui::theme::MUTED;
use crate::app::ui::widgets::{self, note};
use crate::bot::Profile;
use crate::config::Folders;
use crate::files::{self, Document, Problem, printable, ron_files_in};

/// The profiles that can be read.
pub fn saved(folders: &Folders) -> Vec<(PathBuf, Profile)> {
    ProfileList::new(folders).profiles
}

pub fn save_new(folders: &Folders, profile: &Profile) -> Result<PathBuf, Problem> {
    files::save_new(&folders.weights(), &profile.name, &profile.to_ron())
}

#[derive(Default)]
pub struct ProfileList {
    pub profiles: Vec<(PathBuf, Profile)>,
    unreadable: Vec<Problem>,
    name: String,
    compared: Option<PathBuf>,
}

impl ProfileList {
    pub fn new(folders: &Folders) -> Self {
        let mut list = Self::default();
        list.reload(folders);
        list
    }

    pub fn reload(&mut self, folders: &Folders) {
        (self.profiles, self.unreadable) = (Vec::new(), Vec::new());
        for path in ron_files_in(&folders.weights()) {
            match Profile::load(&path) {
                Ok(profile) => self.profiles.push((path, profile)),
                Err(problem) => self.unreadable.push(problem),
            }
        }
    }

    pub fn ui(
        &mut self,
        ui: &mut Ui,
        subject: &mut Subject,
        session: &mut Session,
        shared: &mut Shared,
        can_type: bool,
    ) {
        widgets::section(ui, "Save these weights");
        let field = egui::TextEdit::singleline(&mut self.name)
            .hint_text(if can_type { "Name" } else { "Freeze to type a name" })
            .char_limit(60);
        ui.add_enabled(can_type, field);
        let (typed, file) = (self.name.trim(), subject.spec(session).weights);
        let named = |fallback: &str| Profile {
            name: if typed.is_empty() { fallback } else { typed }.to_owned(),
            ..subject.edited.clone()
        };
        let mut saved = None;
        ui.horizontal(|ui| {
            if ui.button("Save as new").clicked() {
                let profile = named("My bot");
                saved = Some(save_new(&shared.folders, &profile).map(|path| (path, profile)));
            }
            if let Some(path) = file.filter(|path| {
                ui.button("Save").on_hover_text(format!("Replaces {}", path.display())).clicked()
            }) {
                let profile = named(&subject.saved.name);
                saved = Some(profile.save(&path).map(|()| (path, profile)));
            }
        });
        if let Some((path, profile)) = saved.and_then(|saved| shared.attempt(saved)) {
            shared.tell(format!("Saved as {}", path.display()));
            subject.use_file(session, path, profile);
            self.name.clear();
            self.reload(&shared.folders);
        }
        widgets::section(ui, "Your profiles");
        if self.profiles.is_empty() {
            note(
                ui,
                "None yet. A saved profile appears here and among the opponents in match setup.",
            );
        }
        for (path, profile) in self.profiles.clone() {
            ui.push_id(&path, |ui| self.entry(ui, &path, &profile, subject, session, shared));
        }
        for problem in &self.unreadable {
            widgets::warning(ui, problem);
        }
    }

    fn entry(
        &mut self,
        ui: &mut Ui,
        path: &Path,
        profile: &Profile,
        subject: &mut Subject,
        session: &mut Session,
        shared: &mut Shared,
    ) {
        ui.label(printable(&profile.name, 40)).on_hover_text(path.display().to_string());
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let mut button = |text: &str| ui.button(RichText::new(text).small()).clicked();
            if button("Load") {
                subject.use_file(session, path.to_owned(), profile.clone());
            }
            if button("Duplicate") {
                let name = format!("{} copy", profile.name.chars().take(60).collect::<String>());
                shared.attempt(save_new(&shared.folders, &Profile { name, ..profile.clone() }));
                self.reload(&shared.folders);
            }
            if button("Differences") {
                self.compared = (self.compared.as_deref() != Some(path)).then(|| path.to_owned());
            }
            if button("Copy") {
                ui.ctx().copy_text(profile.to_ron());
                shared.tell(
                    "Copied. Whoever saves this text as a .ron file can drop it on their window.",
                );
            }
        });
        if self.compared.as_deref() == Some(path) {
            let (theirs, ours) = (&profile.weights, &subject.edited.weights);
            let lines: Vec<String> = theirs
                .differences(ours)
                .map(|term| format!("{}: {} there, {} now", term.name(), theirs[term], ours[term]))
                .collect();
            ui.label(
                RichText::new(if lines.is_empty() {
                    "The same as the weights in play.".to_owned()
                } else {
                    lines.join("\n")
                })
                .small()
                .color(MUTED),
            );
        }
    }
}

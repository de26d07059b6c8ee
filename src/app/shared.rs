//! What a screen is, and what it can reach: settings, messages, sounds and other screens.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use bevy_egui::egui::Ui;

use super::controller::Signal;
use super::session::Session;
use super::sound::Sounds;
use super::ui::toasts::Toasts;
use super::view::Show;
use crate::config::{Action, Autosave, Chord, Film, Launch, Quality, Settings};
use crate::files::Problem;
use crate::platform::{store, window};
use crate::replay::Library;
use crate::saved::{Folders, Ledger, Writer};
use crate::sim::Match;

pub trait Screen {
    fn name(&self) -> &'static str;

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared);

    fn update(&mut self, _seconds: f32, _shared: &mut Shared) {}

    /// A frame has gone by with another screen on top.
    fn update_beneath(&mut self) {}

    /// It has come to the top, for the first time or again.
    fn shown(&mut self, _shared: &mut Shared) {}

    fn signal(&mut self, _signal: Signal, _shared: &mut Shared) {}

    /// A chance to take a button before it means anything, as when binding keys.
    fn capture(&mut self, _chord: Chord, _pressed: bool, _shared: &mut Shared) -> bool {
        false
    }

    /// Text pasted outside any field. It is given back unless the screen has a use for it.
    fn paste(&mut self, text: String) -> Option<String> {
        Some(text)
    }

    /// Whether a dropped file may open another screen over it.
    fn takes_files(&self) -> bool {
        true
    }

    fn pause(&mut self) {}

    /// It is about to go, with the window or alone.
    fn keep_work(&mut self, _shared: &mut Shared) -> Result<(), Problem> {
        Ok(())
    }

    fn wants_keys(&self) -> bool {
        false
    }

    /// Whether it changes without being touched.
    fn is_animating(&self) -> bool {
        false
    }

    fn session(&self) -> Option<&Session> {
        None
    }

    /// The match that the stage shows, wherever the `Show` was last drawn.
    fn on_stage(&self) -> Option<(&Match, &Show)> {
        None
    }

    /// What the host is to save of the picture while this screen is on top.
    fn film(&self) -> Option<&Film> {
        None
    }
}

pub enum Route {
    Open(Box<dyn Screen>),
    /// In place of the screen on top.
    Replace(Box<dyn Screen>),
    Back,
    Quit,
}

pub struct Shared {
    pub settings: Settings,
    pub folders: Folders,
    pub sounds: Sounds,
    pub toasts: Toasts,
    pub route: Option<Route>,
    /// The seed of the next match, if the command line gave one.
    pub seed: Option<u64>,
    pub host_address: IpAddr,
    pub autosave: Autosave,
    pub writer: Writer,
    /// Whether the processor stands in for a graphics card.
    pub renders_in_software: bool,
}

impl Shared {
    pub fn new(launch: &Launch) -> Self {
        let mut shared = Self {
            settings: launch.settings.clone(),
            folders: launch.folders.clone(),
            sounds: Sounds::default(),
            toasts: Toasts::default(),
            route: None,
            seed: launch.seed,
            host_address: launch.host_address,
            autosave: Autosave::new(launch),
            writer: Writer::default(),
            renders_in_software: false,
        };
        launch.warnings.iter().for_each(|warning| shared.complain(warning));
        shared
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.route = Some(Route::Open(Box::new(screen)));
    }

    pub fn back(&mut self) {
        self.route = Some(Route::Back);
    }

    pub fn tell(&mut self, text: impl ToString) {
        self.toasts.add(text.to_string(), false);
    }

    pub fn complain(&mut self, text: impl ToString) {
        self.toasts.add(text.to_string(), true);
    }

    /// The value, or else a message on screen.
    pub fn attempt<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|problem| self.complain(problem)).ok()
    }

    /// The quality of effects in play.
    pub fn quality(&self) -> Quality {
        let display = &self.settings.display;
        if self.renders_in_software && display.is_quality_automatic() {
            Quality::Low
        } else {
            display.quality
        }
    }

    pub fn library(&self) -> Library {
        Library { folder: self.folders.replays() }
    }

    /// One of the user's small files, with a message if it is damaged.
    pub fn load<T: Ledger>(&mut self, path: PathBuf) -> Option<T> {
        let loaded = self.attempt(self.writer.load::<T>(&path))?;
        loaded.warnings.iter().for_each(|warning| self.complain(warning));
        Some(loaded.value)
    }

    /// As [`Writer::amend`], with a message if the file must be left alone.
    pub fn amend<T: Ledger>(
        &mut self,
        path: PathBuf,
        change: impl Fn(&mut T) + Send + 'static,
    ) -> Option<T> {
        let amended = self.writer.amend(path, change);
        self.attempt(amended)
    }

    /// Hands a file from a browser's store to the user.
    pub fn download(&mut self, path: &Path) {
        let read =
            store::read(path, 0, u64::MAX).map_err(|error| Problem::io("read", path, &error));
        if let Some(contents) = self.attempt(read) {
            window::download(&path.file_name().unwrap_or_default().to_string_lossy(), &contents);
        }
    }

    /// A key as this user's keyboard shows it.
    pub fn key_label(&self, chord: Chord) -> String {
        chord.label(&self.settings.key_labels)
    }

    /// The first key of the first player for `action`.
    pub fn key_for(&self, action: Action) -> String {
        self.settings
            .first_player
            .keys
            .of(action)
            .first()
            .map_or_else(|| "unbound".to_owned(), |&chord| self.key_label(chord))
    }

    pub fn update(&mut self, seconds: f32) {
        self.toasts.update(seconds);
        self.autosave.update(seconds, &self.settings, &self.writer);
        self.writer.problems().iter().for_each(|problem| self.complain(problem));
    }

    /// Waits until all is written that can be.
    pub fn flush(&mut self) {
        self.autosave.hand_over(&self.settings, &self.writer);
        self.writer.flush();
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.flush();
        self.writer.problems().iter().for_each(|problem| eprintln!("warning: {problem}"));
    }
}

//! What every screen can reach: settings, messages, sounds and the way to other screens.

use std::path::PathBuf;

use super::screens::Screen;
use super::sound::Sounds;
use crate::config::{Action, Chord, Folders, Launch, Settings, load_or_set_aside};
use crate::files::{Document, Problem};
use crate::replay::Library;

/// Settings are written once they have stood still for this long.
const SAVE_DELAY: f32 = 0.5;
const MAX_TOASTS: usize = 4;

/// Replacements, in order, that turn a gamepad button's name into its label.
const PAD_WORDS: [(&str, &str); 9] = [
    ("PadDPad", "D-pad "),
    ("PadStick", "Stick "),
    ("LeftTrigger2", "LT"),
    ("RightTrigger2", "RT"),
    ("LeftTrigger", "LB"),
    ("RightTrigger", "RB"),
    ("LeftThumb", "L3"),
    ("RightThumb", "R3"),
    ("Pad", "Pad "),
];

pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)
}

pub enum Route {
    Open(Box<dyn Screen>),
    Back,
    Quit,
}

pub struct Toast {
    pub text: String,
    pub is_problem: bool,
    pub seconds_left: f32,
}

pub struct Shared {
    pub settings: Settings,
    pub folders: Folders,
    pub sounds: Sounds,
    pub toasts: Vec<Toast>,
    pub route: Option<Route>,
    /// The seed of the next match, if the command line gave one.
    pub seed: Option<u64>,
    store: SettingsStore,
}

struct SettingsStore {
    file: Option<PathBuf>,
    /// The user's own settings, and those in force at launch with the command line's added.
    stored: Settings,
    launched: Settings,
    last_seen: Settings,
    save_in: Option<f32>,
}

impl Shared {
    pub fn new(launch: &Launch) -> Self {
        let settings = launch.settings.clone();
        let store = SettingsStore {
            file: launch.settings_file.clone(),
            stored: launch.stored.clone(),
            launched: settings.clone(),
            last_seen: settings.clone(),
            save_in: None,
        };
        let mut shared = Self {
            settings,
            folders: launch.folders.clone(),
            sounds: Sounds::default(),
            toasts: Vec::new(),
            route: None,
            seed: launch.seed,
            store,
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
        self.toast(Toast { text: text.to_string(), is_problem: false, seconds_left: 3.0 });
    }

    pub fn complain(&mut self, text: impl ToString) {
        self.toast(Toast { text: text.to_string(), is_problem: true, seconds_left: 10.0 });
    }

    /// The value, or else a message on screen.
    pub fn attempt<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|problem| self.complain(problem)).ok()
    }

    fn toast(&mut self, toast: Toast) {
        self.toasts.retain(|other| other.text != toast.text && other.is_problem);
        self.toasts.drain(..self.toasts.len().saturating_sub(MAX_TOASTS - 1));
        self.toasts.push(toast);
    }

    pub fn library(&self) -> Library {
        Library { folder: self.folders.replays() }
    }

    /// One of the user's small files; a damaged one is set aside with a message.
    pub fn load<T: Document + Default>(&mut self, path: PathBuf) -> Option<T> {
        let loaded = self.attempt(load_or_set_aside::<T>(&path))?;
        loaded.warnings.iter().for_each(|warning| self.complain(warning));
        Some(loaded.value)
    }

    /// Reads it afresh, so that another running copy's changes are kept, and writes it back.
    pub fn amend<T: Document + Default>(
        &mut self,
        path: PathBuf,
        change: impl FnOnce(&mut T),
    ) -> Option<T> {
        let mut document = self.load(path.clone())?;
        change(&mut document);
        self.attempt(document.save(&path));
        Some(document)
    }

    /// A key as this user's keyboard shows it.
    pub fn key_label(&self, chord: Chord) -> String {
        let name = chord.button.name();
        let plain = match name {
            "ArrowLeft" => "←".to_owned(),
            "ArrowRight" => "→".to_owned(),
            "ArrowUp" => "↑".to_owned(),
            "ArrowDown" => "↓".to_owned(),
            "Escape" => "Esc".to_owned(),
            "ShiftLeft" => "Shift".to_owned(),
            "ControlLeft" => "Ctrl".to_owned(),
            _ => PAD_WORDS.iter().fold(
                name.trim_start_matches("Key").trim_start_matches("Digit").to_owned(),
                |label, (from, to)| label.replace(from, to),
            ),
        };
        let label = self
            .settings
            .key_labels
            .get(name)
            .map_or(plain, |learnt| crate::files::printable(learnt, 12));
        if chord.control { format!("Ctrl+{label}") } else { label }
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
        self.toasts.retain_mut(|toast| {
            toast.seconds_left -= seconds;
            toast.seconds_left > 0.0
        });
        if self.settings != self.store.last_seen {
            self.store.last_seen = self.settings.clone();
            self.save_soon();
        } else if let Some(wait) = &mut self.store.save_in {
            *wait -= seconds;
            if *wait <= 0.0 {
                let saved = self.save_settings();
                self.attempt(saved);
            }
        }
    }

    pub fn save_soon(&mut self) {
        self.store.save_in = Some(SAVE_DELAY);
    }

    /// Writes pending changes. What came from the command line is kept only once it is changed here.
    fn save_settings(&mut self) -> Result<(), Problem> {
        let SettingsStore { file, stored, launched, last_seen, save_in } = &mut self.store;
        let pending = save_in.take().is_some() || *last_seen != self.settings;
        let Some(file) = file.as_ref().filter(|_| pending && self.settings.validate().is_ok())
        else {
            return Ok(());
        };
        let mut settings = self.settings.storable();
        if self.settings.game == launched.game {
            settings.game = stored.game.clone();
        }
        if settings.first_player == launched.first_player {
            settings.first_player = stored.first_player.clone();
        }
        if settings.sound == launched.sound {
            settings.sound = stored.sound;
        }
        if settings.display == launched.display {
            settings.display = stored.display.clone();
        }
        settings.save(file)
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        if let Err(problem) = self.save_settings() {
            eprintln!("warning: {problem}");
        }
    }
}

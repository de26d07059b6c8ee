//! What the window starts with.

use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};

use super::{Settings, Welcome};
use crate::files::{Problem, exists};
use crate::players::{BotSpec, Player};
use crate::replay::Replay;
use crate::saved::{Folders, load_or_default};
use crate::words::Language;

impl Settings {
    pub fn for_newcomer() -> Self {
        let mut settings = Self { welcome: Welcome::Question, ..Self::default() };
        settings.game.seats[1] = Player::Bot(BotSpec::gentle());
        settings.game.adaptive = true;
        settings
    }
}

pub enum Opening {
    Title,
    Match,
    /// A mode of practice, by its name.
    Practice(String),
    /// A replay, from a tick.
    Replay {
        replay: Box<Replay>,
        from: u32,
        film: Option<Film>,
    },
    /// A measurement, after which the window closes.
    Benchmark(Benchmark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Benchmark {
    /// The time that the frames of a match take.
    Frames,
    /// The CPU time that the title menu takes.
    Idle,
    /// Entities and memory over an hour of matches.
    Hour,
}

/// Frames to save, on a clock that steps evenly however slowly they are drawn.
#[derive(Clone, Debug)]
pub struct Film {
    pub reel: Reel,
    pub seconds: u16,
    /// The pixels at the foot of the window that a clip leaves out, since they show its progress.
    pub foot: u32,
}

#[derive(Clone, Debug)]
pub enum Reel {
    /// A folder of PNG files, as large as the window.
    Pictures(PathBuf),
    /// One small GIF file.
    Clip(PathBuf),
}

impl Film {
    pub const LONGEST_CLIP: u16 = 120;
}

pub struct Launch {
    pub folders: Folders,
    /// The settings in force, the command line's included.
    pub settings: Settings,
    /// The user's own, and the file that holds them, unless that must not be written.
    pub stored: Settings,
    pub settings_file: Option<PathBuf>,
    pub system_language: Language,
    pub seed: Option<u64>,
    /// Where a server that the window hosts listens.
    pub host_address: IpAddr,
    pub opening: Opening,
    pub warnings: Vec<Problem>,
}

impl Launch {
    pub fn for_user() -> Result<Self, Problem> {
        let system_language = Language::first_of(&crate::platform::locales());
        Ok(Self { system_language, ..Self::in_folders(Folders::find()?) })
    }

    /// It changes no file.
    pub fn in_folders(folders: Folders) -> Self {
        let file = folders.settings();
        let first_run = !exists(&file);
        let (mut settings, warnings, settings_file) = match load_or_default::<Settings>(&file) {
            Ok(loaded) => (loaded.value, loaded.warnings, Some(file)),
            Err(problem) => {
                let warning = problem.and("problem-so-unsaved-defaults");
                (Settings::default(), vec![warning], None)
            }
        };
        if first_run {
            settings = Settings::for_newcomer();
        }
        Self {
            folders,
            stored: settings.clone(),
            settings,
            settings_file,
            system_language: Language::English,
            seed: None,
            host_address: Ipv4Addr::UNSPECIFIED.into(),
            opening: Opening::Title,
            warnings,
        }
    }

    pub fn import(&mut self, file: &Path) -> Result<(), Problem> {
        self.warnings.extend(self.settings.adopt(file)?);
        Ok(())
    }
}

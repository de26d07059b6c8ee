//! Everything that a user can set, as one versioned file.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Action, Bindings, Chord, GameSettings, KeyPreset, Touch, Welcome};
use crate::files::{Document, OutOfRange, Version, check_range};
use crate::players::{BotSpec, Player};
use crate::sim::Handling;
use crate::words::{Language, t};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: Version<1>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub game: GameSettings,
    #[serde(deserialize_with = "controls_of::<0, _>")]
    pub first_player: Controls,
    /// Used when two people play.
    #[serde(deserialize_with = "controls_of::<1, _>")]
    pub second_player: Controls,
    pub touch: Touch,
    /// Restart needs its key held for a moment.
    pub hold_to_restart: bool,
    pub pause_on_focus_loss: bool,
    /// What is printed on keys in this user's layout, learnt as they are pressed.
    pub key_labels: BTreeMap<String, String>,
    pub display: Display,
    pub sound: Sound,
    /// The oldest matches are removed to keep the rest under this many megabytes.
    pub replay_limit_mb: Option<u32>,
    /// Tells which seat of an imported match is the user's.
    pub tetrio_name: String,
    /// So do these, in a match that has no player of that name.
    pub tetrio_aliases: Vec<String>,
    /// Shown in place of "You", unless it is empty.
    pub player_name: String,
    /// The address last used for online play.
    pub server: String,
    pub welcome: Welcome,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version::default(),
            language: None,
            game: GameSettings::default(),
            first_player: Controls::default(),
            second_player: Controls { keys: Controls::usual_keys(1), ..Controls::default() },
            touch: Touch::default(),
            hold_to_restart: false,
            pause_on_focus_loss: true,
            key_labels: BTreeMap::new(),
            display: Display::default(),
            sound: Sound::default(),
            replay_limit_mb: None,
            tetrio_name: String::new(),
            tetrio_aliases: Vec::new(),
            player_name: String::new(),
            server: String::new(),
            welcome: Welcome::Done,
        }
    }
}

impl Settings {
    pub const MAX_NAME: usize = 24;

    /// The names of the seats of `game`, the first person's being the user's.
    pub fn names_in(&self, game: &GameSettings) -> [String; 2] {
        let (mut names, own) = (game.names(), self.player_name.trim());
        if let Some(seat) = game.humans().next().filter(|_| !own.is_empty()) {
            names[seat] = own.chars().take(Self::MAX_NAME).collect();
        }
        names
    }

    /// All the user's names in TETR.IO, in the order given.
    pub fn tetrio_names(&self) -> Vec<String> {
        let names = std::iter::once(&self.tetrio_name).chain(&self.tetrio_aliases);
        names.filter(|name| !name.is_empty()).cloned().collect()
    }

    /// Adds a name in TETR.IO, where case does not matter, or takes one back.
    pub fn set_tetrio_name(&mut self, name: &str, is_own: bool) {
        let mut names = self.tetrio_names();
        if !is_own {
            names.retain(|own| !own.eq_ignore_ascii_case(name));
        } else if !names.iter().any(|own| own.eq_ignore_ascii_case(name)) {
            names.push(name.to_owned());
        }
        let mut names = names.into_iter();
        self.tetrio_name = names.next().unwrap_or_default();
        self.tetrio_aliases = names.collect();
    }

    /// A key as this user's keyboard shows it.
    pub fn key_label(&self, chord: Chord) -> String {
        chord.label(&self.key_labels)
    }

    /// The first key of the first player for `action`.
    pub fn key_for(&self, action: Action) -> String {
        let first = self.first_player.keys.of(action).first();
        first.map_or_else(|| t!("key-unbound").to_owned(), |&chord| self.key_label(chord))
    }

    pub fn controls(&self) -> [&Controls; 2] {
        [&self.first_player, &self.second_player]
    }

    pub fn controls_mut(&mut self, player: usize) -> &mut Controls {
        if player == 0 { &mut self.first_player } else { &mut self.second_player }
    }

    /// The settings as a file can hold them: a foreign bot, or one whose weights have a path that
    /// is not text, gives way to the usual one.
    #[must_use]
    pub fn storable(&self) -> Self {
        let mut stored = self.clone();
        for seat in &mut stored.game.seats {
            match seat {
                Player::Foreign(_) => *seat = Player::Bot(BotSpec::default()),
                Player::Bot(spec) => drop(spec.weights.take_if(|path| path.to_str().is_none())),
                Player::Human | Player::Nobody => {}
            }
        }
        stored
    }
}

/// Lets the outermost fields be compared and copied by name. Leaving one out does not compile.
macro_rules! sections {
    ($($section:ident),*) => {
        impl Settings {
            pub(super) const SECTIONS: &[&str] = &[$(stringify!($section)),*];

            pub(super) fn agrees_on(&self, section: &str, other: &Self) -> bool {
                $(section == stringify!($section) && self.$section == other.$section)||*
            }

            /// These settings, with each section that `wanted` accepts taken from `other`.
            pub(super) fn with_sections(&self, other: &Self, wanted: impl Fn(&str) -> bool) -> Self {
                let source = |section| if wanted(section) { other } else { self };
                Self { version: self.version, $($section: source(stringify!($section)).$section.clone()),* }
            }
        }
    };
}

sections!(
    welcome,
    language,
    game,
    first_player,
    second_player,
    touch,
    hold_to_restart,
    pause_on_focus_loss,
    key_labels,
    display,
    sound,
    replay_limit_mb,
    tetrio_name,
    tetrio_aliases,
    player_name,
    server
);

impl Document for Settings {
    fn validate(&self) -> Result<(), OutOfRange> {
        self.game.validate()?;
        self.controls().iter().try_for_each(|controls| controls.handling.validate())?;
        self.touch.validate()?;
        let Sound { master, effects, music, .. } = self.sound;
        for (field, volume) in [("master", master), ("effects", effects), ("music", music)] {
            check_range(field, volume, 0..=100)?;
        }
        check_range("ui_scale", self.display.ui_scale, Display::UI_SCALES)?;
        self.display
            .frame_cap
            .map_or(Ok(()), |cap| check_range("frame_cap", cap, Display::FRAME_CAPS))?;
        self.replay_limit_mb
            .map_or(Ok(()), |limit| check_range("replay_limit_mb", limit, 1..=1_000_000))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Controls {
    pub handling: Handling,
    pub keys: Bindings,
}

impl Controls {
    /// The keys that the first or second player starts with.
    pub fn usual_keys(player: usize) -> Bindings {
        Bindings::preset([KeyPreset::Guideline, KeyPreset::SecondPlayer][player])
    }
}

/// What a file leaves out takes the default of this player, which is not the other's.
fn controls_of<'de, const PLAYER: usize, D: Deserializer<'de>>(
    reader: D,
) -> Result<Controls, D::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "Controls")]
    struct Given {
        #[serde(default)]
        handling: Handling,
        #[serde(default = "unlisted")]
        keys: Bindings,
    }
    fn unlisted() -> Bindings {
        Bindings(BTreeMap::new())
    }
    let Given { handling, keys } = Given::deserialize(reader)?;
    Ok(Controls { handling, keys: keys.completed_by(Controls::usual_keys(PLAYER)) })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Display {
    pub skin: Skin,
    pub palette: Palette,
    /// Marks each kind of piece with a pattern of its own.
    pub patterns: bool,
    pub grid: bool,
    pub ghost: bool,
    pub quality: Quality,
    /// The highest quality gives way to the lowest where there is no graphics card.
    pub auto_quality: bool,
    pub reduced_motion: bool,
    /// Per cent.
    pub ui_scale: u16,
    pub fullscreen: bool,
    pub vsync: bool,
    pub frame_cap: Option<u16>,
    pub panel: bool,
    pub overlay: bool,
}

impl Display {
    const UI_SCALES: std::ops::RangeInclusive<u16> = 70..=140;
    pub const FRAME_CAPS: std::ops::RangeInclusive<u16> = 30..=1000;

    pub fn is_quality_automatic(&self) -> bool {
        self.auto_quality && self.quality == Quality::High
    }
}

impl Default for Display {
    fn default() -> Self {
        Self {
            skin: Skin::Glass,
            palette: Palette::Standard,
            patterns: false,
            grid: true,
            ghost: true,
            quality: Quality::High,
            auto_quality: true,
            reduced_motion: false,
            ui_scale: 100,
            fullscreen: false,
            vsync: true,
            frame_cap: None,
            panel: false,
            overlay: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skin {
    Glass,
    Bevel,
    Neon,
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Palette {
    Standard,
    ColourBlind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quality {
    /// No background and no particles.
    Low,
    Medium,
    High,
}

/// Volumes are per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sound {
    pub master: u8,
    pub effects: u8,
    pub music: u8,
    pub own_sounds: bool,
    pub opponent_sounds: bool,
}

impl Default for Sound {
    fn default() -> Self {
        Self { master: 80, effects: 90, music: 60, own_sounds: true, opponent_sounds: true }
    }
}

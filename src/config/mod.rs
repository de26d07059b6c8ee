//! Settings, what follows from them for a match, and imports from other games.

mod autosave;
mod bindings;
mod button;
mod game;
mod imports;
mod launch;
mod merge;
mod misamino;
mod opponent;
mod settings;
mod touch;
mod ttc;
mod welcome;

pub use autosave::Autosave;
pub use bindings::{Action, Bindings, KeyPreset};
pub use button::{Button, Chord};
pub use game::{BotSpeed, GameSettings, PaceMode};
pub use imports::{FileKind, import, import_text, ruleset_named};
pub use launch::{Benchmark, Film, Launch, Opening, Reel};
pub use merge::merged;
pub use opponent::Opponent;
pub use settings::{Controls, Display, Palette, Quality, Settings, Skin, Sound};
pub use touch::{Place, Scheme, Touch};
pub use welcome::{HomeGame, Welcome};

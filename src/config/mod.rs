//! Settings, where they are kept, and imports from other games.

mod autosave;
mod bindings;
mod button;
mod folders;
mod game;
mod ladder;
mod launch;
mod likeness;
mod merge;
mod misamino;
mod player;
mod records;
mod settings;
mod store;
mod ttc;
mod writer;

pub use autosave::Autosave;
pub use bindings::{Action, Bindings, KeyPreset};
pub use button::{Button, Chord};
pub use folders::Folders;
pub use game::{BotSpeed, GameSettings, PaceMode};
pub use ladder::ladder;
pub use launch::{Benchmark, Film, Launch, Opening, Reel};
pub use likeness::Likeness;
pub use merge::merged;
pub use player::{BotSpec, Player};
pub use records::{Records, Tally};
pub use settings::{Controls, Display, Palette, Quality, Settings, Skin, Sound};
pub use store::{
    FileKind, Loaded, import, import_text, load_or_default, load_or_set_aside, ruleset_named,
};
pub use writer::{Ledger, Write, Writer};

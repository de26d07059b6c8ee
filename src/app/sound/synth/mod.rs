//! All of the game's audio, synthesized: the cues and the music, both in B minor (D major).

mod arrangement;
mod cues;
mod drums;
mod instruments;
mod level;
mod reverb;
mod score;
mod signal;
mod tape;
#[cfg(test)]
mod tests;

pub use arrangement::music;
pub use cues::Cue;

pub const SAMPLE_RATE: u32 = 44_100;

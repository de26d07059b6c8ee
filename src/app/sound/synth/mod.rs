//! All of the game's audio, synthesized: the effects and the music, both in B minor (D major).

mod arrangement;
mod drums;
mod effects;
mod instruments;
mod level;
mod reverb;
mod score;
mod signal;
#[cfg(test)]
mod tests;
mod track;

pub use arrangement::music;
pub use effects::Effect;

pub const SAMPLE_RATE: u32 = 44_100;

//! What a player has stored: where it lies, and how it is read and added to without loss.

mod corrections;
mod folders;
mod loading;
mod records;
mod writer;

pub use corrections::read_correction;
pub use folders::Folders;
pub use loading::{Loaded, load_or_default, load_or_set_aside};
pub use records::{HeadToHead, Rating, Records};
pub use writer::{Ledger, Write, Writer};

//! What a seat's entity is made of. The public ones, such as `Matrix`, are beside `sim`'s other types.

mod dealing;
mod footing;
mod garbage;
mod keys;
mod piece;
mod stock;
mod tallies;

pub use dealing::{Hold, NextQueue};
pub use footing::Footing;
pub use garbage::GarbageQueue;
pub use keys::{Intent, KeyState};
pub use piece::{ActivePiece, Defeat, Falling, JustLocked, ROW};
pub use stock::Supplier;
pub use tallies::{Allowance, Combo, Outbox};

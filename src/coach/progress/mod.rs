//! A player's rounds over time: how they die, what costs them most, whether it is getting better,
//! and how they stand to the rung above.

mod answers;
mod curve;
mod digest;
mod scope;
mod yardstick;

pub use answers::{Answers, Gauge, Outlook};
pub use curve::Curve;
pub use digest::{Death, Digest};
pub use scope::{PlayedRound, Scope, Span};
pub use yardstick::{Shortfall, Yardstick};

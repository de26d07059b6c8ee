//! The bot: a beam search over placements, scored by named terms.

mod appraiser;
mod boards;
mod brain;
mod candidate;
pub(crate) mod chance;
mod expand;
mod explain;
#[cfg(feature = "train")]
pub(crate) mod lesson;
pub(crate) mod network;
mod node;
mod position;
mod search;
mod shape;
mod slots;
mod terms;
mod weights;

pub use brain::{Brain, Budget, Level, Style};
pub(crate) use chance::Ledger;
pub use chance::{Chance, Form, Odds, Side};
pub use explain::{Explanation, explain};
pub use node::Step;
pub use position::{Incoming, Position};
pub(crate) use search::carried;
pub use search::{Line, Searcher, Thought};
pub use terms::{Group, Term};
pub use weights::{Profile, Weights};

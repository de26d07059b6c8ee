//! The bot: a beam search over placements, scored by named terms.

mod appraiser;
mod boards;
mod brain;
mod candidate;
pub(crate) mod chance;
mod dials;
mod expand;
mod explain;
mod forecast;
mod keyed;
#[cfg(feature = "train")]
pub(crate) mod lesson;
pub(crate) mod network;
mod node;
mod person;
mod position;
mod profile;
mod search;
mod set_ups;
mod shape;
mod slots;
mod stance;
pub(crate) mod stored;
mod terms;
mod weights;

pub use brain::{Brain, Budget, Level, Style};
pub(crate) use chance::Ledger;
pub use chance::{Chance, Form, Odds, Side};
pub use dials::{Dial, Dials};
pub use explain::{Explanation, explain};
pub(crate) use forecast::Forecast;
pub use keyed::Given;
pub use node::Step;
pub use person::Person;
pub use position::{Incoming, Position};
pub use profile::Profile;
pub use search::{Line, Searcher, Thought};
pub(crate) use search::{carried, guessed_pieces};
pub use terms::{Group, Sign, Term};
pub use weights::Weights;

//! Pieces, the bitboard, kicks, spins, attack and the ruleset: plain data and functions.

mod attack;
mod board;
pub(crate) mod chosen;
mod feats;
pub(crate) mod file;
mod garbage;
mod kicks;
pub(crate) mod lanes;
mod logarithm;
pub(crate) mod movegen;
pub(crate) mod path;
mod perft;
mod piece;
mod ruleset;
pub(crate) mod spin;
mod stack;
mod units;

pub use attack::{Attack, AttackRules, Boost, Chain, Clear, ComboRule, Margin, PerfectClear};
pub use board::Board;
pub use feats::Feats;
pub(crate) use garbage::SoFar;
pub use garbage::{GarbageRules, HoleChange};
pub use kicks::{HalfTurn, Kicks, RotationSystem, Turn};
pub use lanes::Instructions;
pub use movegen::placements;
pub use path::{Motion, find_path};
pub use perft::perft;
pub use piece::{Location, Orientation, Piece, PieceSet, Placement};
pub use ruleset::{Ruleset, UsualGravity};
pub use spin::{Spin, SpinRule};
pub use stack::Stack;
pub(crate) use units::TICKS_PER_FRAME;
pub use units::{Frames, Rate, TICKS_PER_SECOND};

/// Columns in the matrix.
pub const WIDTH: usize = 10;
/// Rows in the matrix, the hidden ones included.
pub const HEIGHT: usize = 40;
/// The rows shown, counted from the floor.
pub const VISIBLE_HEIGHT: usize = 20;

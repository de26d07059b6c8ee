//! Play across a network. `docs/online.md` describes the protocol and its limits.
//!
//! Each board runs on its own and streams its keys. The server plays every stream again, and alone
//! issues attacks and results. `Server` and `Client` take messages and the time as arguments;
//! `Host` and `Visit` put them on sockets.

mod board;
mod client;
mod driver;
mod link;
#[cfg(not(target_family = "wasm"))]
pub mod load;
mod message;
mod server;
mod tape;
mod terms;

use std::time::Duration;

pub use client::{Client, Invitation, News, Round, Status, Visit};
pub use link::Link;
pub use message::{Occupant, RoomState};
pub use server::{Host, HostOptions, Letter, Limits, PeerId, Server};
pub use terms::{HostedBot, Terms};

use crate::rules::{Frames, TICKS_PER_SECOND};

pub const USUAL_PORT: u16 = 7341;

/// Keys are sent this often, and at once with an attack.
const BATCH_TICKS: u32 = Frames::whole(10).ticks();
/// A round that lasts this long ends without a winner.
const ROUND_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;
/// How long a dropped player's seat is kept.
const RETURN_TIME: Duration = Duration::from_secs(15);
/// A stream may have so many presses, releases and cues for each of its seconds.
const COMMANDS_A_SECOND: u32 = 400;

fn ticks_in(time: Duration) -> u32 {
    u32::try_from(time.as_micros() * u128::from(TICKS_PER_SECOND) / 1_000_000).unwrap_or(u32::MAX)
}

fn most_commands(ticks: u32) -> usize {
    (ticks / TICKS_PER_SECOND + 1) as usize * COMMANDS_A_SECOND as usize
}

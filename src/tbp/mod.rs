//! The Tetris Bot Protocol, both ways: serving our bot, and seating another.

mod client;
mod message;
mod process;
mod server;
mod state;

pub use client::{ForeignBot, Terms};
pub use server::serve;

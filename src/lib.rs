//! Sparmino's rules, simulation, bot and replays, as a library.
//!
//! A program that follows the examples here keeps working, and `docs/changelog.md` gives the
//! upgrade step for any other name that goes. The hidden modules serve the `sparmino` command and
//! its tests, and may change in any release.
//!
//! ```
//! use sparmino::bot::{Brain, Level, Position, Searcher, Style};
//! use sparmino::rules::{Location, Piece, Ruleset, Stack, find_path};
//!
//! let rules = Ruleset::preset("tetrio").unwrap();
//! let position = Position::new(Stack::default(), Piece::L, &[Piece::O, Piece::T, Piece::Z]);
//! let brain = Brain::new(Style::TSpin.profile(), Level::clamped(6));
//! let thought = Searcher::new(rules.clone()).think(&position, &brain);
//!
//! let best = thought.best().unwrap().moves[0];
//! let from = Location::spawn(best.location.piece);
//! let path = find_path(&rules.rotation_system(), rules.spins, &position.stack.board, from, best);
//! assert!(path.is_some());
//! ```

#[warn(missing_docs)]
pub mod bot;
#[warn(missing_docs)]
pub mod files;
#[warn(missing_docs)]
pub mod replay;
#[warn(missing_docs)]
pub mod rules;
#[warn(missing_docs)]
pub mod sim;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod arena;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod backup;
#[doc(hidden)]
#[cfg_attr(target_family = "wasm", path = "cli/page.rs")]
pub mod cli;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod config;
#[doc(hidden)]
pub mod fumen;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod openers;
#[doc(hidden)]
pub mod pilot;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod players;
#[doc(hidden)]
pub mod practice;
#[doc(hidden)]
pub mod saved;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod tbp;
#[doc(hidden)]
pub mod tetrio;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
#[doc(hidden)]
pub mod words;

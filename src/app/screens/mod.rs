//! The screens. They form a stack, and only the top one runs.

mod backup;
mod brief;
mod chooser;
mod comparison;
mod demo;
mod drills;
mod filming;
mod history;
mod library;
mod online;
mod open;
mod page;
mod picker;
pub mod play;
mod practice;
mod result_card;
mod review;
mod reviewing;
mod rounds;
mod sandbox;
mod settings;
mod setup;
mod sparring;
mod timeline;
mod title;
mod touch;
mod viewer;
mod welcome;

pub use filming::Filming;
pub use online::{Online, RoomScreen};
pub use open::open_file;
pub use practice::open_named;
pub use sandbox::Sandbox;
pub use title::Title;
pub use viewer::Viewer;
pub use welcome::{Controls, Question};

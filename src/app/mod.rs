//! The window. `Model` is the whole game as plain data and egui functions, so tests can drive it
//! without a screen; `host` connects it to Bevy's devices, renderer and clock.

mod background;
mod controller;
mod host;
mod lab;
mod languages;
mod model;
mod screen;
mod screens;
mod session;
mod sound;
mod stage;
mod touch;
mod ui;
mod view;

pub use bevy_egui::egui;
pub use host::run;
pub use model::Model;
pub use session::Session;

pub mod bot;
pub mod files;
pub mod rules;
pub mod sim;

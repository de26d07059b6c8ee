//! TETR.IO's files, written here: one for each mechanism.

mod commands;
pub mod files;
pub mod keeping;
mod playing;
mod refusals;

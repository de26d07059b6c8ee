//! Openers: their files, the shapes that those draw, and how a bot follows them.

mod opener;
mod repertoire;
mod shape;

pub use opener::Opener;
pub(crate) use repertoire::FIRST_BAG;
pub use repertoire::Repertoire;
pub(crate) use shape::{Build, Cells, Shape, ShapeStep};

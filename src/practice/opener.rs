//! What practice needs of an opener.

use super::guide::Guide;
use crate::openers::{Opener, Shape};
use crate::rules::Ruleset;
use crate::sim::Matrix;

impl Opener {
    /// Its first bag.
    pub fn picture(&self) -> Matrix {
        let shapes = self.shapes(&Ruleset::default()).unwrap_or_default();
        Matrix::from_rows(&shapes.first().map(Shape::first_stage).unwrap_or_default())
    }

    /// Says why not, if no order of pieces builds it under `rules`.
    pub fn check_buildable(&self, rules: &Ruleset) -> Result<(), String> {
        Guide::through(self, rules, 0).map(drop)
    }
}

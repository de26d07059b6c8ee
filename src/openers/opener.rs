//! Opener files.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::shape::Shape;
use crate::files::{
    Document, OutOfRange, Version, check_range, file_stem_from, printable, ron_files_in,
};
use crate::rules::{Placement, Ruleset};
use crate::saved::Loaded;
use crate::words::reworded;
use crate::words::t;

const BUILT_IN: [&str; 8] = [
    include_str!("../../assets/openers/tki.ron"),
    include_str!("../../assets/openers/dt-cannon.ron"),
    include_str!("../../assets/openers/perfect-clear.ron"),
    include_str!("../../assets/openers/mko.ron"),
    include_str!("../../assets/openers/albatross.ron"),
    include_str!("../../assets/openers/hachispin.ron"),
    include_str!("../../assets/openers/c-spin.ron"),
    include_str!("../../assets/openers/stickspin.ron"),
];
/// Leaves a number in sight, on a card and in a key.
const NUMBERED_NAME: usize = 36;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opener {
    pub version: Version<1>,
    pub name: String,
    #[serde(default)]
    pub about: String,
    /// Each is one way to build it, from an empty board.
    pub fumens: Vec<String>,
    /// Whether the shape is followed by a perfect clear, with whatever pieces come.
    #[serde(default)]
    pub perfect_clear: bool,
}

impl Opener {
    pub const MAX_FUMENS: usize = 16;

    pub fn built_in() -> Vec<Self> {
        BUILT_IN.map(|text| Self::from_ron(text).expect("a test reads the built-in openers")).into()
    }

    /// The built-in ones and those in `folder`, each under a name of its own.
    pub fn all(folder: &Path) -> Loaded<Vec<Self>> {
        let mut all = Loaded { value: Self::built_in(), warnings: Vec::new() };
        for path in ron_files_in(folder) {
            match Self::load(&path) {
                Ok(opener) => all.value.push(opener.named_apart_from(&all.value)),
                Err(problem) => all.warnings.push(problem),
            }
        }
        all
    }

    pub fn title(&self) -> String {
        reworded("opener-", &printable(&self.name, 40))
    }

    pub fn about(&self) -> String {
        reworded("opener-", &printable(&self.about, 80))
    }

    /// What the command line and the logbook know it by.
    pub(crate) fn key(&self) -> String {
        format!("opener-{}", file_stem_from(&self.name))
    }

    /// Numbered, if it would otherwise share the record of one of `others`.
    #[must_use]
    pub fn named_apart_from(mut self, others: &[Self]) -> Self {
        let start: String = self.name.trim().chars().take(NUMBERED_NAME).collect();
        for number in 2.. {
            if others.iter().all(|other| other.key() != self.key()) {
                break;
            }
            self.name = format!("{start} {number}");
        }
        self
    }

    /// Each way to build it, and then their mirror images.
    pub(crate) fn shapes(&self, rules: &Ruleset) -> Result<Vec<Shape>, String> {
        let read = |(fumen, number): (&String, usize)| {
            Shape::read(fumen, rules).map_err(|cause| match self.fumens.len() {
                1 => cause,
                _ => format!("fumen {number}: {cause}"),
            })
        };
        let shapes = self.fumens.iter().zip(1..).map(read).collect::<Result<Vec<_>, _>>()?;
        Ok(shapes.iter().cloned().chain(shapes.iter().map(Shape::mirrored)).collect())
    }

    /// How many of `played`, from an empty board, keep to one of its shapes.
    pub fn pieces_followed(
        &self,
        rules: &Ruleset,
        played: impl Iterator<Item = Placement> + Clone,
    ) -> usize {
        let shapes = self.shapes(rules).unwrap_or_default();
        shapes.iter().map(|shape| shape.pieces_followed(played.clone())).max().unwrap_or(0)
    }
}

impl Document for Opener {
    fn validate(&self) -> Result<(), OutOfRange> {
        if self.name.trim().is_empty() {
            return Err(OutOfRange::because("name", t!("problem-opener-name")));
        }
        check_range("fumens", self.fumens.len(), 1..=Self::MAX_FUMENS)?;
        self.shapes(&Ruleset::default())
            .map(drop)
            .map_err(|cause| OutOfRange::because("fumens", cause))
    }
}

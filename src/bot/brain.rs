//! What makes one bot differ from another: weights, sight and effort.

use std::str::FromStr;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::network::Network;
use super::stored::StoredProfile;
use super::{Profile, Weights};
use crate::rules::Ruleset;

/// A way of playing, each with built-in weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// As `TSpin`, looking one piece past the previews.
    TSpinPlus,
    /// T-spins and back-to-back.
    #[default]
    TSpin,
    /// Builds a well two to four wide, and combos down it.
    Ren,
    /// The T-spin style without hold.
    NoHold,
    /// Digs, and attacks only in passing.
    Downstack,
    /// Builds a well four wide on the left, and combos down it.
    FourWide,
    /// Whatever the network rates highest: the strongest.
    Master,
}

impl Style {
    /// In the order declared.
    pub const ALL: [Self; 7] = [
        Self::TSpinPlus,
        Self::TSpin,
        Self::Ren,
        Self::NoHold,
        Self::Downstack,
        Self::FourWide,
        Self::Master,
    ];

    /// The style's name on the command line.
    pub fn key(self) -> &'static str {
        ["tspin+", "tspin", "ren", "nohold", "downstack", "4wide", "master"][self as usize]
    }

    /// The name shown to players, such as "T-spin+".
    pub fn name(self) -> &'static str {
        ["T-spin+", "T-spin", "Ren", "No hold", "Downstack", "4-wide", "Master"][self as usize]
    }

    /// The built-in profile.
    pub fn profile(self) -> Profile {
        self.built_in().clone()
    }

    pub(super) fn built_in(self) -> &'static Profile {
        static PROFILES: LazyLock<[Profile; Style::ALL.len()]> = LazyLock::new(|| {
            let read = |style: Style| StoredProfile::built_in(style.text());
            let usual = read(Style::TSpin).over(Weights::ZERO).weights;
            Style::ALL.map(|style| read(style).over(usual))
        });
        &PROFILES[self as usize]
    }

    fn text(self) -> &'static str {
        match self {
            Self::TSpinPlus => include_str!("../../assets/weights/tspin-plus.ron"),
            Self::TSpin => include_str!("../../assets/weights/tspin.ron"),
            Self::Ren => include_str!("../../assets/weights/ren.ron"),
            Self::NoHold => include_str!("../../assets/weights/nohold.ron"),
            Self::Downstack => include_str!("../../assets/weights/downstack.ron"),
            Self::FourWide => include_str!("../../assets/weights/4wide.ron"),
            Self::Master => include_str!("../../assets/weights/master.ron"),
        }
    }
}

impl FromStr for Style {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text
            .to_ascii_lowercase()
            .replace(['-', '_', ' '], "")
            .replace("plus", "+")
            .replace("four", "4");
        Self::ALL.into_iter().find(|style| style.key() == plain).ok_or_else(|| {
            format!(
                "unknown style `{text}`; the styles are {}",
                Self::ALL.map(Self::key).join(", ")
            )
        })
    }
}

/// 0 to 10. Effort is counted in nodes, so a level plays the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Level(u8);

impl Level {
    /// Level 10.
    pub const MAX: Self = Self(10);

    /// `level`, or the highest there is.
    pub const fn clamped(level: u8) -> Self {
        if level > Self::MAX.0 { Self::MAX } else { Self(level) }
    }

    /// The number, 0 to 10.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The previews that it sees: one for each level, up to six.
    pub fn previews(self) -> u8 {
        self.0.min(Ruleset::MAX_PREVIEWS)
    }

    /// Its budget for a move, from 4,000 to 64,000 nodes.
    pub fn nodes(self) -> u64 {
        [4, 4, 4, 4, 4, 5, 6, 8, 16, 32, 64][usize::from(self.0)] * 1000
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(4)
    }
}

impl TryFrom<u32> for Level {
    type Error = String;

    fn try_from(level: u32) -> Result<Self, String> {
        if level <= Self::MAX.0.into() {
            Ok(Self(level as u8))
        } else {
            Err(format!("level {level} is outside the range 0 to {}", Self::MAX.0))
        }
    }
}

impl From<Level> for u32 {
    fn from(level: Level) -> Self {
        level.0.into()
    }
}

/// The most that one move may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Budget {
    /// Evaluated placements. The result is then the same on every machine.
    Nodes(u64),
    /// Time on the clock, so the result depends on the machine.
    Time(Duration),
}

/// All that sets one bot apart: its weights, sight and effort.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Brain {
    /// Its weights, and whether it holds.
    pub profile: Profile,
    /// The most previews that it looks at.
    pub previews: u8,
    /// For each move, shared by all threads.
    pub budget: Budget,
    /// The most that search at once; 0 counts as 1.
    pub threads: usize,
    /// Used in place of the built-in network.
    #[serde(skip)]
    pub(crate) network: Option<Arc<Network>>,
    /// The most pieces that a plan places, however many it sees.
    pub(crate) horizon: usize,
}

impl Brain {
    /// With the level's previews and nodes, on one thread.
    pub fn new(profile: Profile, level: Level) -> Self {
        Self {
            profile,
            previews: level.previews(),
            budget: Budget::Nodes(level.nodes()),
            threads: 1,
            network: None,
            horizon: usize::MAX,
        }
    }

    /// For a brief search on one thread.
    #[must_use]
    pub(crate) fn cut_to(&self, nodes: u64) -> Self {
        Self { budget: Budget::Nodes(nodes), threads: 1, ..self.clone() }
    }
}

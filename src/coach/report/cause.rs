//! The few ways in which a round is lost.

use serde::{Deserialize, Serialize};

use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Outpaced,
    OutAttacked,
    Spike,
    FailedToDig,
    Greed,
    Misdrop,
    Opener,
    /// The loser gave up or left.
    Forfeit,
}

impl Cause {
    pub const ALL: [Self; 8] = [
        Self::Outpaced,
        Self::OutAttacked,
        Self::Spike,
        Self::FailedToDig,
        Self::Greed,
        Self::Misdrop,
        Self::Opener,
        Self::Forfeit,
    ];

    pub fn name(self) -> &'static str {
        t!(match self {
            Self::Outpaced => "cause-outpaced",
            Self::OutAttacked => "cause-out-attacked",
            Self::Spike => "cause-spike",
            Self::FailedToDig => "cause-failed-to-dig",
            Self::Greed => "cause-greed",
            Self::Misdrop => "cause-misdrop",
            Self::Opener => "cause-opener",
            Self::Forfeit => "cause-forfeit",
        })
    }
}

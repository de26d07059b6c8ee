//! A header as a file holds it. What came after the first release's setup is kept apart, in `more`.

use serde::{Deserialize, Serialize};

use super::{Import, SetRound};
use crate::files::{Version, is_off};
use crate::rules::file::KeysOfVersion2;
use crate::sim::{self, Course, Feed, Setup};

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    format: Version<1>,
    simulation: Version<{ sim::VERSION }>,
    started: i64,
    players: [String; 2],
    #[serde(default)]
    title: String,
    #[serde(default)]
    favourite: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    best: bool,
    #[serde(default)]
    practice: bool,
    #[serde(default)]
    humans: [bool; 2],
    setup: Setup,
    #[serde(default, skip_serializing_if = "is_off")]
    more: More,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    import: Option<Import>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    set: Option<SetRound>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct More {
    version: Version<1>,
    rules: KeysOfVersion2,
    #[serde(skip_serializing_if = "Option::is_none")]
    apart: Option<[Feed; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    course: Option<Course>,
}

impl More {
    /// Puts this into `setup`, and gives what was there.
    fn exchange(self, setup: &mut Setup) -> Self {
        Self {
            version: self.version,
            rules: self.rules.exchange(&mut setup.rules),
            apart: std::mem::replace(&mut setup.apart, self.apart),
            course: std::mem::replace(&mut setup.course, self.course),
        }
    }
}

/// `$to`, with the fields that it shares with `$from`, and any others given.
macro_rules! copied {
    ($from:ident as $to:ident $(, $other:ident)?) => {
        copied!($from as $to $(, $other)?: format simulation started players title favourite best practice humans setup import set)
    };
    ($from:ident as $to:ident $(, $other:ident)?: $($field:ident)*) => {
        $to { $($field: $from.$field,)* $($other)? }
    };
}

impl From<super::Header> for Header {
    fn from(mut header: super::Header) -> Self {
        let more = More::default().exchange(&mut header.setup);
        copied!(header as Self, more)
    }
}

impl From<Header> for super::Header {
    fn from(mut stored: Header) -> Self {
        if !is_off(&stored.more) {
            stored.more.exchange(&mut stored.setup);
        }
        copied!(stored as Self)
    }
}

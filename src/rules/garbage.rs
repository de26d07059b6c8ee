//! How garbage is countered, and when it rises.

use serde::{Deserialize, Serialize};

use super::Frames;
use crate::files::is_off;

/// How garbage is countered, and when it rises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GarbageRules {
    /// An attack first removes the attacker's own queued garbage.
    pub cancel: bool,
    /// For this many of a seat's first pieces, each line of attack cancels two.
    pub double_cancel_pieces: u8,
    /// Garbage waits for a piece to lock. Otherwise it rises as soon as it may.
    pub buffer: bool,
    /// A clear holds garbage back.
    pub blocking: bool,
    /// How long garbage is queued before it may rise.
    pub delay: Frames,
    /// The most rows that rise for one piece.
    pub cap: Option<u8>,
    /// When the hole moves within one attack.
    pub hole: HoleChange,
    /// A seat with this many lines queued loses.
    pub queue_limit: Option<u16>,
    /// In the opening an attack cancels first, and then as many lines again may cancel but are
    /// never sent; and only while the seat has no fewer lines queued than it has sent.
    #[serde(default, skip_serializing_if = "is_off")]
    pub opener_defends: bool,
    /// An attack's hole may be in the same column as the last one's.
    #[serde(default, skip_serializing_if = "is_off")]
    pub hole_may_repeat: bool,
}

/// When the hole moves within an attack. It is drawn again between attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HoleChange {
    /// All the rows of an attack share one hole.
    Never,
    /// After every so many rows, 1 to 100.
    EveryRows(u8),
    /// At random, with a chance of one in so many for each row, 1 to 100.
    OneRowIn(u8),
}

/// What a seat had placed and sent before an attack.
#[derive(Clone, Copy)]
pub(crate) struct SoFar {
    pub pieces: u32,
    pub sent: u32,
}

impl GarbageRules {
    /// Sets an attack against queued lines: how many of those it cancels, and how many it sends.
    #[inline(always)]
    pub(crate) fn counter(&self, attack: u32, queued: u32, before: SoFar) -> (u32, u32) {
        let opening = before.pieces < self.double_cancel_pieces.into();
        let doubled = queued.min(2 * attack);
        let beyond = attack.saturating_sub(queued);
        match (opening, self.opener_defends) {
            _ if !self.cancel => (0, attack),
            (true, false) => (doubled, attack - doubled.div_ceil(2)),
            (true, true) if queued >= before.sent => (doubled, beyond),
            _ => (queued.min(attack), beyond),
        }
    }

    /// Makes these the rules of a match that starts with so many pieces placed already.
    pub(crate) fn start_after(&mut self, pieces: u32) {
        let placed = pieces.try_into().unwrap_or(u8::MAX);
        self.double_cancel_pieces = self.double_cancel_pieces.saturating_sub(placed);
    }

    /// Whether having so many lines queued loses.
    pub(crate) fn floods(&self, queued: u32) -> bool {
        self.queue_limit.is_some_and(|limit| queued >= limit.into())
    }

    /// How many of the `ready` lines rise when a piece locks.
    #[inline(always)]
    pub(crate) fn rising(&self, ready: u32, cleared: bool) -> u32 {
        if cleared && self.blocking && self.buffer {
            0
        } else {
            self.cap.map_or(ready, |cap| ready.min(cap.into()))
        }
    }
}

//! Children on their way into the beam.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::node::Node;
use crate::rules::Placement;

/// A scored child. It becomes a node only if it makes the beam.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub score: i32,
    pub parent: u32,
    pub placement: Placement,
}

impl Candidate {
    /// Best first, and never equal, so that the order does not depend on who found what.
    #[inline(always)]
    pub fn rank(&self) -> (Reverse<i32>, u32, Placement) {
        (Reverse(self.score), self.parent, self.placement)
    }
}

/// A candidate that has been played out.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub candidate: Candidate,
    pub node: Node,
    pub key: u64,
}

pub(super) type ByKey<T> = HashMap<u64, T, BuildHasherDefault<KeyHasher>>;

/// Node keys are hashes already.
#[derive(Default)]
pub(super) struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |key, &byte| key.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

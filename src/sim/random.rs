//! Seeded chance. Drawing and shuffling are our own, because a library's algorithms may change
//! between versions and old replays must not.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::rules::Piece;

/// What a stream is for. Each seat has its own for each, so that garbage never shifts the pieces.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Pieces = 1,
    Holes = 2,
    Cheese = 3,
    Mistakes = 4,
    Course = 5,
    Rhythm = 6,
}

/// One ChaCha8 stream.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The streams of one seed are independent of each other.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    pub(crate) fn for_seat(seed: u64, seat: usize, purpose: Purpose) -> Self {
        Self::new(seed, (purpose as u64) << 8 | seat as u64)
    }

    /// The next 32 bits.
    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 to `bound - 1`, each equally likely. `bound` must not be zero.
    pub fn below(&mut self, bound: u32) -> u32 {
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.word();
            if word < fair {
                return word % bound;
            }
        }
    }

    /// Fisher-Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// The seven pieces in a random order.
    pub(crate) fn bag(&mut self) -> [Piece; 7] {
        let mut bag = Piece::ALL;
        self.shuffle(&mut bag);
        bag
    }

    /// A column other than `previous`.
    pub(crate) fn column(&mut self, previous: Option<u8>) -> u8 {
        const COLUMNS: u32 = crate::rules::WIDTH as u32;
        match previous {
            Some(previous) => ((u32::from(previous) + 1 + self.below(COLUMNS - 1)) % COLUMNS) as u8,
            None => self.below(COLUMNS) as u8,
        }
    }

    pub(crate) fn words_drawn(&self) -> u64 {
        self.0.get_word_pos() as u64
    }
}

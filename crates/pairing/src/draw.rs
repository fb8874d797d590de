//! Seeded randomness whose output never changes.

use chacha20::ChaCha20Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// A repeatable source of random choices: the same seed and stream give the same choices on every platform.
///
/// It reads the ChaCha20 keystream as little-endian 64-bit words, with the seed as the key, the stream as the 64-bit
/// nonce and a block counter that starts at 0.
#[derive(Debug)]
pub struct Draw {
    words: ChaCha20Rng,
}

impl Draw {
    /// Opens one of a seed's independent streams. Give each draw a stream of its own.
    pub fn new(seed: &[u8; 32], stream: u64) -> Self {
        let mut words = ChaCha20Rng::from_seed(*seed);
        words.set_stream(stream);
        Self { words }
    }

    /// Picks a number in `0..bound`, each equally likely. A bound of 0 gives 0 and reads nothing from the stream.
    pub fn below(&mut self, bound: usize) -> usize {
        if bound == 0 {
            return 0;
        }
        let bound = bound as u64;
        loop {
            let scaled = u128::from(self.words.next_u64()) * u128::from(bound);
            let fraction = scaled as u64;
            // Rejecting 2^64 mod bound words leaves every result the same number. The first test saves the division.
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 64) as usize;
            }
        }
    }

    /// Puts the items in a uniformly random order: Fisher-Yates, from the last item down to the second.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

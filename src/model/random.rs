//! Random choices that a seed fixes for good.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// A source of random choices. A seed gives the same choices on every machine and in every release: the generator is
/// PCG64, and ranges and shuffles are derived from it here, not by a library that might change them.
///
/// ```
/// let mut digits = [1, 2, 3, 4, 5];
/// ninefold::Random::new(7).shuffle(&mut digits);
/// assert_ne!(digits, [1, 2, 3, 4, 5]);
/// ```
#[derive(Clone, Debug)]
pub struct Random(Pcg64);

impl Random {
    /// The choices that `seed` names.
    pub fn new(seed: u64) -> Self {
        Self::for_item(seed, 0)
    }

    /// Choices of their own for item `index` of a run, so that items can be made in any order and on any thread.
    pub fn for_item(seed: u64, index: u64) -> Self {
        // States that differ in a few bits would start alike, so both halves are mixed first.
        let high = mixed(seed);
        Self(Pcg64::new(u128::from(high) << 64 | u128::from(mixed(high ^ index)), index.into()))
    }

    /// Another seed for each `purpose`.
    pub(crate) fn seed_for(seed: u64, purpose: &str) -> u64 {
        purpose.bytes().fold(seed, |seed, byte| mixed(seed) ^ u64::from(byte))
    }

    /// A number below `bound`, or 0 if that is 0. The bias is under `bound` parts in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One step of SplitMix64.
fn mixed(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

//! What clues have said before. Suppositions leave most clues as some other one did, so most looks are repeats.

use super::loss::{Broken, Loss};
use crate::model::DigitSet;

const SLOTS: usize = 1 << 15;

/// A newer entry takes the slot of an older one.
#[derive(Default)]
pub struct Memo {
    slots: Vec<Entry>,
}

#[derive(Clone, Default)]
struct Entry {
    key: Option<(usize, u128)>,
    is_broken: bool,
    barred: Vec<Loss>,
}

impl Memo {
    /// What a clue bars, given the candidates of its cells. `work_out` is called unless that is remembered. `name`
    /// must change whenever the clue's answers do.
    #[inline]
    pub fn barred(
        &mut self,
        name: usize,
        candidates: impl ExactSizeIterator<Item = DigitSet>,
        size: usize,
        work_out: impl FnOnce(&mut Vec<Loss>) -> Result<(), Broken>,
    ) -> Result<&[Loss], Broken> {
        let fits = candidates.len() * size <= u128::BITS as usize;
        let packed = candidates.fold(0, |packed, digits| packed << size | u128::from(digits.bits()));
        let mixed = (packed as u64 ^ ((packed >> 64) as u64).rotate_left(29) ^ (name as u64).rotate_left(47))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.slots.resize_with(SLOTS, Entry::default);
        let entry = &mut self.slots[(mixed >> (u64::BITS - SLOTS.ilog2())) as usize];
        let key = fits.then_some((name, packed));
        if key.is_none() || entry.key != key {
            entry.barred.clear();
            entry.is_broken = work_out(&mut entry.barred).is_err();
            entry.key = key;
        }
        if entry.is_broken { Err(Broken) } else { Ok(&entry.barred) }
    }
}

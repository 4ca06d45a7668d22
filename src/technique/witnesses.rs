//! For techniques with very many instances: keeps only the smallest one that strikes each candidate.

use std::collections::BTreeMap;

use crate::model::Mark;

/// A witness `W` is whatever a finder needs to build its step.
pub(super) struct Witnesses<W>(BTreeMap<Mark, (usize, W)>);

impl<W: Ord + Clone> Witnesses<W> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// `witness` is called only if it is the smallest so far for one of its `strikes`.
    pub fn offer(&mut self, strikes: impl IntoIterator<Item = Mark>, size: usize, witness: impl Fn() -> W) {
        for strike in strikes {
            if self.0.get(&strike).is_none_or(|(smallest, _)| size < *smallest) {
                self.0.insert(strike, (size, witness()));
            }
        }
    }

    pub fn smallest_first(self) -> impl Iterator<Item = W> {
        let mut witnesses: Vec<(usize, W)> = self.0.into_values().collect();
        witnesses.sort_unstable();
        witnesses.dedup();
        witnesses.into_iter().map(|(_, witness)| witness)
    }
}

//! For techniques with very many patterns: keeps only the smallest one that strikes each candidate.

use std::collections::BTreeMap;

use crate::model::Mark;

/// `P` is whatever a finder needs to build its step later. Patterns of one size are ordered by it.
pub(super) struct SmallestPatterns<P> {
    by_strike: BTreeMap<Mark, Found<P>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Found<P> {
    size: usize,
    pattern: P,
}

impl<P: Ord> SmallestPatterns<P> {
    pub fn new() -> Self {
        Self { by_strike: BTreeMap::new() }
    }

    /// `pattern` is called only if it is the smallest so far for one of its `strikes`.
    pub fn offer(&mut self, strikes: impl IntoIterator<Item = Mark>, size: usize, pattern: impl Fn() -> P) {
        for strike in strikes {
            if self.by_strike.get(&strike).is_none_or(|smallest| size < smallest.size) {
                self.by_strike.insert(strike, Found { size, pattern: pattern() });
            }
        }
    }

    /// Each pattern once, even if it is the smallest for several candidates.
    pub fn smallest_first(self) -> impl Iterator<Item = P> {
        let mut found: Vec<Found<P>> = self.by_strike.into_values().collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|found| found.pattern)
    }
}

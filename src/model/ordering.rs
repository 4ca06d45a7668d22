//! Stable sorting that is compiled once.
//!
//! The standard library compiles its whole stable sort anew for each closure, at some 10 kB each. Sorting indices
//! through one function saves a twentieth of the static page's download. Inner loops keep the standard sorts.

use std::cmp::Ordering;

pub(crate) trait StableOrder<T> {
    /// As `sort_by`.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As `sort_by_cached_key`.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> StableOrder<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps_that_sort(self.len(), &|a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys = Vec::from_iter(self.iter().map(key));
            let swaps = swaps_that_sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
            swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
        }
    }
}

/// For each place in turn, the place to swap it with.
fn swaps_that_sort(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item that stood at an earlier place has been swapped away from there.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

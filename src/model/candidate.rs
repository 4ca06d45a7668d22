//! A digit in a cell.

use super::{Cell, Digit, DigitSet};

/// A digit in a cell: one that is possible there, placed there, or struck from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

/// A [`Candidate`] with its cell as an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mark {
    pub cell: usize,
    pub digit: Digit,
}

impl Mark {
    /// Those of `digits` that `cells` have among their `candidates`.
    pub fn all_in(
        candidates: &[DigitSet],
        cells: impl IntoIterator<Item = usize>,
        digits: DigitSet,
    ) -> impl Iterator<Item = Self> {
        cells
            .into_iter()
            .flat_map(move |cell| (candidates[cell] & digits).iter().map(move |digit| Self { cell, digit }))
    }
}

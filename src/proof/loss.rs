//! What an inference comes to.

use crate::model::{Candidate, DigitSet, Layout, Mark};

/// Digits that leave a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub cell: usize,
    pub digits: DigitSet,
}

/// The candidates do not allow what a house or a rule asks.
pub struct Broken;

impl Loss {
    /// Adds a loss to a list, unless it is empty.
    #[inline]
    pub fn note(losses: &mut Vec<Self>, cell: usize, digits: DigitSet) {
        if !digits.is_empty() {
            losses.push(Self { cell, digits });
        }
    }

    /// The digits that a cell loses in a list.
    pub fn of(cell: usize, losses: &[Self]) -> DigitSet {
        losses.iter().filter(|loss| loss.cell == cell).map(|loss| loss.digits).collect()
    }

    /// Whether all of `wanted` are among the `losses`.
    pub fn cover(losses: &[Self], wanted: &[Self]) -> bool {
        wanted.iter().all(|loss| (loss.digits - Self::of(loss.cell, losses)).is_empty())
    }

    /// One loss for each cell, in reading order, with the digits that `keep` leaves of it.
    pub fn narrowed(losses: &[Self], keep: impl Fn(usize) -> DigitSet) -> Vec<Self> {
        let mut sorted = losses.to_vec();
        sorted.sort_unstable_by_key(|loss| loss.cell);
        let mut merged = Vec::new();
        for same in sorted.chunk_by(|a, b| a.cell == b.cell) {
            Self::note(&mut merged, same[0].cell, Self::of(same[0].cell, same) & keep(same[0].cell));
        }
        merged
    }

    /// As a step lists them.
    pub fn candidates(losses: &[Self], layout: &Layout) -> Vec<Candidate> {
        let of_loss = |Self { cell, digits }| digits.iter().map(move |digit| layout.candidate(Mark { cell, digit }));
        Self::narrowed(losses, |_| layout.digits()).into_iter().flat_map(of_loss).collect()
    }

    pub fn of_candidates(candidates: &[Candidate], layout: &Layout) -> Vec<Self> {
        let loss =
            |&Candidate { cell, digit }: &Candidate| Some(Self { cell: layout.index_of(cell)?, digits: digit.into() });
        Self::narrowed(&Vec::from_iter(candidates.iter().filter_map(loss)), |_| layout.digits())
    }
}

impl From<Mark> for Loss {
    fn from(Mark { cell, digit }: Mark) -> Self {
        Self { cell, digits: digit.into() }
    }
}

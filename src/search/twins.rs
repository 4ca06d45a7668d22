//! Digits that are candidates in exactly the same cells.
//!
//! Houses and peers treat all digits alike, so swapping two such digits turns any solution into another. Constraints do
//! not, so none of this applies under them.

use super::trail::Guess;
use crate::model::{Digit, DigitSet};

/// The twins of `digit`, itself included.
pub(super) fn of(candidates: &[DigitSet], digit: Digit) -> DigitSet {
    let mut twins = DigitSet::up_to(Digit::MAX.into());
    for &cell in candidates {
        twins = if cell.contains(digit) { twins & cell } else { twins - cell };
        if !twins.has_several() {
            break;
        }
    }
    twins
}

/// A digit that has a twin, in the cell that has the fewest other candidates.
pub(super) fn guess_among(candidates: &[DigitSet]) -> Option<Guess> {
    let digits: DigitSet = candidates.iter().copied().collect();
    let digit = digits.iter().find(|&digit| of(candidates, digit).has_several())?;
    let places = (0..candidates.len()).filter(|&cell| candidates[cell].contains(digit));
    Some(Guess { cell: places.min_by_key(|&cell| candidates[cell].len())?, digit })
}

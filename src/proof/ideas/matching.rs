//! Cells that all differ, matched with digits.

use crate::model::{Digit, DigitSet};

/// Whether each of the digits can go in a cell of its own.
pub fn can_take(cells: &[DigitSet], digits: DigitSet) -> bool {
    let mut held = vec![None; cells.len()];
    digits.iter().all(|digit| find_cell(digit, cells, &mut held, &mut vec![false; cells.len()]))
}

/// The digits with which the cells have their least or their greatest sum, given in the order to prefer.
pub fn extreme_digits(cells: &[DigitSet], preferred: impl Iterator<Item = Digit>) -> DigitSet {
    let mut held = vec![None; cells.len()];
    preferred.filter(|&digit| find_cell(digit, cells, &mut held, &mut vec![false; cells.len()])).collect()
}

/// Gives a digit a cell, moving earlier digits to other cells where that makes room.
fn find_cell(digit: Digit, cells: &[DigitSet], held: &mut [Option<Digit>], tried: &mut [bool]) -> bool {
    (0..cells.len()).any(|nth| {
        let has_room = cells[nth].contains(digit)
            && !std::mem::replace(&mut tried[nth], true)
            && held[nth].is_none_or(|earlier| find_cell(earlier, cells, held, tried));
        if has_room {
            held[nth] = Some(digit);
        }
        has_room
    })
}

/// The sets of digits with this total that the cells can take.
pub fn sets_adding_to(cells: &[DigitSet], wanted: i32) -> Vec<DigitSet> {
    let digits: DigitSet = cells.iter().copied().collect();
    let sets = crate::model::bits::choices(digits.bits(), cells.len()).map(DigitSet::from_bits);
    sets.filter(|&set| set.total() == wanted && can_take(cells, set)).collect()
}

/// No sets are sought among more digits than this.
pub const MOST_DIGITS: usize = 12;

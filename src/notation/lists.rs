//! Lists of cells, digits and words.

use crate::model::{Candidate, Cell, DigitSet};

/// The cells of some candidates that are sorted by cell, each once.
pub(crate) fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = candidates.iter().map(|candidate| candidate.cell).collect();
    cells.dedup();
    cells
}

pub(crate) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

/// `a, b and c`
pub(crate) fn listed(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    match items.collect::<Vec<_>>().split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
        None => "nothing".to_owned(),
    }
}

//! Cells that hang together.

use std::collections::BTreeSet;

use crate::model::Cell;

/// The groups, with all that share a cell merged into one.
pub fn merged(groups: impl IntoIterator<Item = impl AsRef<[Cell]>>) -> Vec<BTreeSet<Cell>> {
    let mut all: Vec<BTreeSet<Cell>> = Vec::new();
    for cells in groups {
        let touched = all.extract_if(.., |known| cells.as_ref().iter().any(|cell| known.contains(cell)));
        let whole = touched.flatten().chain(cells.as_ref().iter().copied()).collect();
        all.push(whole);
    }
    all
}

/// The patches that these cells form, in reading order, if a cell `touches` some others.
pub fn patches(cells: &[Cell], touches: impl Fn(Cell, Cell) -> bool) -> Vec<BTreeSet<Cell>> {
    let around =
        |&cell: &Cell| Vec::from_iter(cells.iter().copied().filter(|&other| other == cell || touches(cell, other)));
    let mut all = merged(cells.iter().map(around));
    all.sort_unstable();
    all
}

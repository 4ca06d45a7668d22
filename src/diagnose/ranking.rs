//! Which repair is likeliest to undo the actual misprint.
//!
//! Setters lay clues out symmetrically, so a repair that leaves a symmetric pattern is the strongest evidence. A
//! visible clash comes next, but needs no ranking: every repair must mend it. After that, a digit is more often
//! mistaken for one that looks like it, or lies beside it on a keyboard.

use std::cmp::Reverse;

use super::diagnosis::{Repair, Swap};
use crate::model::{Cell, Digit, Grid, StableOrder};

const LOOK_ALIKE: [[u8; 2]; 8] = [[1, 7], [2, 7], [3, 8], [3, 9], [4, 9], [5, 6], [6, 8], [6, 9]];

pub(super) fn sort(clues: &Grid, repairs: &mut [Repair]) {
    repairs.order_by_key(|repair| {
        let old = clues.get(repair.cell).map(Digit::get);
        let new = repair.digit.map(Digit::get);
        let is_slip =
            old.zip(new).is_some_and(|(a, b)| a.abs_diff(b) == 1 || LOOK_ALIKE.contains(&[a.min(b), a.max(b)]));
        // Without other evidence, a clue is more often lost than invented or changed.
        (Reverse((is_symmetric_after(clues, &[*repair]), old.is_none(), is_slip)), repair.cell, new)
    });
}

/// People copy row by row, so a slip along a row is likelier than one between two.
pub(super) fn sort_swaps(clues: &Grid, swaps: &mut [Swap]) {
    swaps.order_by_key(|swap| {
        let is_in_a_row = swap.cells[0].row() == swap.cells[1].row();
        (Reverse((is_symmetric_after(clues, &swap.changes(clues)), is_in_a_row)), swap.cells)
    });
}

/// Whether the pattern of clues has a half turn or a mirror symmetry once `changes` are made.
fn is_symmetric_after(clues: &Grid, changes: &[Repair]) -> bool {
    let change_of = |cell: Cell| changes.iter().find(|change| change.cell == cell);
    let has_clue = |cell: Cell| change_of(cell).map_or(clues.get(cell), |change| change.digit).is_some();
    let flip = |line: u8| clues.layout().span() as u8 + 1 - line;
    let images = |cell: Cell| {
        let (row, column) = (cell.row(), cell.column());
        [(flip(row), flip(column)), (flip(row), column), (row, flip(column)), (column, row), (flip(column), flip(row))]
    };
    let holds = |symmetry: usize| {
        clues.layout().cells().iter().all(|&cell| {
            let (row, column) = images(cell)[symmetry];
            has_clue(cell) == has_clue(Cell::new(row, column))
        })
    };
    (0..5).any(holds)
}

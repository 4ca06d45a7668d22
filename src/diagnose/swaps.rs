//! The slips of copying that spoil two cells at once: a clue one cell off, and two clues in the wrong order.

use super::{Diagnosis, Repair, repairs};
use crate::model::{Cell, Clash, Count, Grid, Meter, Puzzle};
use crate::notation::Notation;

/// Two cells that have each other's content. It is shown as `r2c5/r2c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swap {
    /// In reading order. One of them may be blank.
    pub cells: [Cell; 2],
}

impl Swap {
    /// What to do to `clues`: `swap the 4 in r2c5 and the 6 in r2c7`, or `move the 4 from r2c5 to r2c6`.
    pub fn describe(&self, clues: &Grid, notation: &Notation) -> String {
        let named = |cell: Cell| (clues.get(cell).map(|digit| notation.digit(digit)), notation.cell(cell));
        match self.cells.map(named) {
            [(Some(first), here), (Some(second), there)] => {
                format!("swap the {first} in {here} and the {second} in {there}")
            }
            [(None, to), (digit, from)] | [(digit, from), (None, to)] => {
                format!("move the {} from {from} to {to}", digit.unwrap_or_default())
            }
        }
    }

    pub(super) fn changes(&self, clues: &Grid) -> [Repair; 2] {
        let [here, there] = self.cells;
        [Repair { cell: here, digit: clues.get(there) }, Repair { cell: there, digit: clues.get(here) }]
    }
}

impl std::fmt::Display for Swap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.cells[0], self.cells[1])
    }
}

/// Tries each two cells that share an edge, and each clue with the next in its row.
pub(super) fn find(puzzle: &Puzzle, meter: &Meter, diagnosis: &mut Diagnosis) {
    let (clues, layout) = (puzzle.clues(), puzzle.layout());
    let neighbours = layout.cells().iter().flat_map(|&cell| [[cell, cell.shifted(0, 1)], [cell, cell.shifted(1, 0)]]);
    let filled: Vec<Cell> = clues.filled().map(|(cell, _)| cell).collect();
    let successive = filled.windows(2).map(|pair| [pair[0], pair[1]]);
    let successive = successive.filter(|[left, right]| left.row() == right.row() && left.column() + 1 < right.column());
    let could_help = |&[here, there]: &[Cell; 2]| {
        let mends = |clash: &Clash| clash.cells.contains(&here) || clash.cells.contains(&there);
        layout.index_of(there).is_some() && clues.get(here) != clues.get(there) && diagnosis.clashes.iter().all(mends)
    };
    let swaps: Vec<Swap> = neighbours.chain(successive).filter(could_help).map(|cells| Swap { cells }).collect();
    let trials: Vec<[Repair; 2]> = swaps.iter().map(|swap| swap.changes(clues)).collect();
    for (swap, count) in swaps.into_iter().zip(repairs::count_after(puzzle, &trials, meter)) {
        diagnosis.swaps.extend((count == Count::Exactly(1)).then_some(swap));
        diagnosis.repairs_complete &= !matches!(count, Count::GaveUp(_));
    }
}

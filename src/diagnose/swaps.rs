//! The slips of copying that spoil two cells at once: a clue one cell off, and two clues in the wrong order.

use super::diagnosis::{Diagnosis, Repair, Swap};
use super::trials::count_after;
use crate::model::{Cell, Clash, Count, Meter, Puzzle};

/// Tries each two cells that share an edge, and each clue with the next in its row.
pub(super) fn find(puzzle: &Puzzle, meter: &Meter, diagnosis: &mut Diagnosis) {
    let clues = puzzle.clues();
    let layout = puzzle.layout();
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
    for (swap, count) in swaps.into_iter().zip(count_after(puzzle, &trials, meter)) {
        match count {
            Count::Exactly(1) => diagnosis.swaps.push(swap),
            Count::GaveUp(_) => diagnosis.repairs_complete = false,
            _ => {}
        }
    }
}

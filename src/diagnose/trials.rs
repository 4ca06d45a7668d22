//! Counts the solutions of changed copies of a puzzle, all within one budget.

use std::ops::ControlFlow;

use super::diagnosis::Repair;
use crate::model::{Count, Grid, Meter, OutOfTime, Outcome, Puzzle};
use crate::solve::Solver;

/// The most solutions that are looked at one by one.
pub(super) const MOST_SOLUTIONS: u64 = 1000;

/// Up to [`MOST_SOLUTIONS`], with their count.
pub(crate) fn first_solutions(puzzle: &Puzzle, meter: &Meter) -> (Vec<Grid>, Count) {
    let mut solutions = Vec::new();
    let count = Solver::within(meter).for_each_solution(puzzle, MOST_SOLUTIONS, |solution| {
        solutions.push(solution);
        ControlFlow::Continue(())
    });
    (solutions, count)
}

/// Whether a changed puzzle still has these digits as its one solution. Without a dot that lifted a ban, it may have
/// exactly one other.
pub(crate) fn is_only_solution(solution: &Grid, changed: &Puzzle, meter: &Meter) -> Result<bool, OutOfTime> {
    meter.check()?;
    match Solver::within(meter).solve(changed) {
        Outcome::GaveUp => Err(OutOfTime),
        Outcome::Unique(only) => Ok(only.digits() == solution.digits()),
        _ => Ok(false),
    }
}

/// The number of solutions, up to two, after each of `changes` by itself.
pub(super) fn count_each(puzzle: &Puzzle, changes: &[Repair], meter: &Meter) -> Vec<Count> {
    count_after::<1>(puzzle, changes.as_chunks().0, meter)
}

/// The number of solutions, up to two, after each group of changes.
pub(super) fn count_after<const N: usize>(puzzle: &Puzzle, changes: &[[Repair; N]], meter: &Meter) -> Vec<Count> {
    let layout = puzzle.layout();
    let changed = |group: &[Repair; N]| {
        let allowed = layout.cells().iter().zip(puzzle.allowed()).map(|(&cell, allowed)| {
            let Some(change) = group.iter().find(|change| change.cell == cell) else { return allowed };
            match change.digit {
                // A new clue must respect the cell's pencil marks.
                Some(digit) if puzzle.clues().get(cell).is_none() => allowed & digit,
                Some(digit) => digit.into(),
                None => layout.digits(),
            }
        });
        Puzzle::from_checked_marks(layout, allowed.collect())
    };
    // A solver's time limit is for each puzzle, so slow ones go to it one by one, each with what is left.
    let together = if layout.is_classic() {
        128
    } else if layout.size() <= 9 {
        16
    } else {
        1
    };
    let mut counts = Vec::with_capacity(changes.len());
    for groups in changes.chunks(together) {
        if meter.is_spent() {
            counts.extend(groups.iter().map(|_| Count::GaveUp(0)));
        } else {
            counts.extend(Solver::within(meter).count_batch(&Vec::from_iter(groups.iter().map(changed)), 2));
        }
    }
    counts
}

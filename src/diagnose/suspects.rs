//! The constraints without any one of which a puzzle would have a solution, and the numbers that they should have.

use super::diagnosis::{Correction, Diagnosis};
use crate::model::{Count, Grid, Meter, Outcome, Puzzle};
use crate::solve::Solver;

/// A slip of the pen changes a number by no more than this.
const LARGEST_SLIP: i64 = 100;

/// Fills in the suspects and the corrections of a puzzle with no solution.
pub(super) fn find(puzzle: &Puzzle, meter: &Meter, diagnosis: &mut Diagnosis) {
    if diagnosis.outcome != Outcome::NoSolution {
        return;
    }
    for index in 0..puzzle.layout().constraints().len() {
        let relaxed = || puzzle.under(&puzzle.layout().without_constraint(index));
        match meter.check().map(|()| Solver::within(meter).first(true).solve(&relaxed())) {
            Ok(Outcome::NoSolution) => {}
            Ok(Outcome::Solved(solution)) => {
                diagnosis.suspect_constraints.push(index);
                diagnosis.corrections.extend(correction(puzzle, index, &solution, &Solver::within(meter)));
            }
            _ => diagnosis.repairs_complete = false,
        }
    }
}

/// The nearest number with which a `solution` meets the constraint, if the puzzle is then proper.
fn correction(puzzle: &Puzzle, index: usize, solution: &Grid, solver: &Solver) -> Option<Correction> {
    let layout = puzzle.layout();
    let wrong = &layout.constraints()[index];
    let (_, number) = wrong.number().filter(|_| !wrong.is_global())?;
    let nearby = (1..=LARGEST_SLIP).flat_map(|slip| [number - slip, number + slip]);
    let corrected = nearby.filter_map(|other| wrong.with_number(other)).find(|other| other.holds(solution))?;
    corrected.check(layout).ok()?;
    let mut constraints = layout.constraints().to_vec();
    constraints[index] = corrected.clone();
    let is_proper = solver.count(&puzzle.under(&layout.with_constraints(constraints)), 2) == Count::Exactly(1);
    is_proper.then_some(Correction { constraint: index, corrected })
}

//! Every change of one cell that makes a puzzle proper.

use std::fmt;
use std::ops::ControlFlow;

use super::{Diagnosis, MOST_SOLUTIONS, solver};
use crate::model::{Cell, Count, Digit, DigitSet, Grid, Meter, Outcome, Puzzle};
use crate::notation::Notation;

/// A clue changed, added or removed. It is shown as `r8c9=3`, or as `r2c2=.` for a removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repair {
    /// Where.
    pub cell: Cell,
    /// What the cell should hold.
    pub digit: Option<Digit>,
}

impl Repair {
    /// What to do to `clues`: `change the 1 in r9c3 to 4`.
    pub fn describe(&self, clues: &Grid, notation: &Notation) -> String {
        let cell = notation.cell(self.cell);
        match [clues.get(self.cell), self.digit].map(|digit| digit.map(|digit| notation.digit(digit))) {
            [Some(old), Some(new)] => format!("change the {old} in {cell} to {new}"),
            [Some(old), None] => format!("remove the {old} from {cell}"),
            [None, new] => format!("put {} in {cell}", new.unwrap_or_default()),
        }
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit.map_or('.', Digit::symbol))
    }
}

/// Fills in the repairs and the differing cells of an improper puzzle.
pub(super) fn find(puzzle: &Puzzle, meter: &Meter, diagnosis: &mut Diagnosis) {
    let clues = puzzle.clues();
    let mut trials = Vec::new();
    let mut suspects: Vec<Repair> = clues.filled().map(|(cell, _)| Repair { cell, digit: None }).collect();
    // One change can only mend clashes that all involve its cell.
    suspects.retain(|suspect| diagnosis.clashes.iter().all(|clash| clash.cells.contains(&suspect.cell)));

    if diagnosis.outcome == Outcome::NoSolution {
        // A cell's other digits can only help if the puzzle has a solution without that clue.
        let counts = count_each(puzzle, &suspects, meter);
        let hopeful = suspects.iter().zip(counts).filter(|&(_, count)| count != Count::Exactly(0));
        suspects = hopeful.map(|(&suspect, _)| suspect).collect();
        trials.extend(&suspects);
    } else {
        // A new clue can only help if at most one of the known solutions has it.
        let (once, twice) = digits_in_solutions(puzzle, meter);
        for (index, &cell) in puzzle.layout().cells().iter().enumerate() {
            diagnosis.differing.extend((once[index].len() > 1).then_some(cell));
            if clues.get(cell).is_none() {
                trials.extend(changes(puzzle, cell, puzzle.layout().digits() - twice[index]));
            }
        }
    }
    trials.extend(suspects.iter().flat_map(|suspect| changes(puzzle, suspect.cell, puzzle.layout().digits())));

    for (trial, count) in trials.iter().zip(count_each(puzzle, &trials, meter)) {
        diagnosis.repairs.extend((count == Count::Exactly(1)).then_some(trial));
        diagnosis.repairs_complete &= !matches!(count, Count::GaveUp(_));
    }
}

pub(super) fn find_suspect_constraints(puzzle: &Puzzle, meter: &Meter, diagnosis: &mut Diagnosis) {
    for index in (0..puzzle.layout().constraints().len()).filter(|_| diagnosis.outcome == Outcome::NoSolution) {
        let relaxed =
            || Puzzle::from_checked_marks(&puzzle.layout().without_constraint(index), puzzle.allowed().collect());
        match meter.check().map(|()| solver(meter).count(&relaxed(), 1)) {
            Ok(Count::Exactly(0)) => {}
            Ok(Count::GaveUp(_)) | Err(_) => diagnosis.repairs_complete = false,
            Ok(_) => diagnosis.suspect_constraints.push(index),
        }
    }
}

/// Those of `digits` that are new in `cell`, and clash with no other clue.
fn changes(puzzle: &Puzzle, cell: Cell, digits: DigitSet) -> impl Iterator<Item = Repair> + use<> {
    let is_near = |other: Cell| other == cell || puzzle.layout().sees(cell, other);
    let taken: DigitSet =
        puzzle.clues().filled().filter(|&(other, _)| is_near(other)).map(|(_, digit)| digit).collect();
    (digits - taken).iter().map(move |digit| Repair { cell, digit: Some(digit) })
}

/// For each cell, the digits that it has in at least one of the first solutions, and in at least two.
fn digits_in_solutions(puzzle: &Puzzle, meter: &Meter) -> (Vec<DigitSet>, Vec<DigitSet>) {
    let mut once = vec![DigitSet::EMPTY; puzzle.layout().cells().len()];
    let mut twice = once.clone();
    solver(meter).for_each_solution(puzzle, MOST_SOLUTIONS, |solution| {
        for (cell, &digit) in solution.digits().iter().flatten().enumerate() {
            twice[cell] |= once[cell] & digit;
            once[cell] |= digit;
        }
        ControlFlow::Continue(())
    });
    (once, twice)
}

/// The number of solutions, up to two, after each of `changes` by itself.
pub(super) fn count_each(puzzle: &Puzzle, changes: &[Repair], meter: &Meter) -> Vec<Count> {
    count_after::<1>(puzzle, changes.as_chunks().0, meter)
}

/// The number of solutions, up to two, after each group of changes.
pub(super) fn count_after<const N: usize>(puzzle: &Puzzle, changes: &[[Repair; N]], meter: &Meter) -> Vec<Count> {
    let layout = puzzle.layout();
    let changed = |group: &[Repair; N]| {
        let digit_for = |cell: Cell| group.iter().find(|change| change.cell == cell).map(|change| change.digit);
        let allowed = layout.cells().iter().zip(puzzle.allowed()).map(|(&cell, allowed)| match digit_for(cell) {
            None => allowed,
            // A new clue must respect the cell's pencil marks.
            Some(Some(digit)) if puzzle.clues().get(cell).is_none() => allowed & digit,
            Some(Some(digit)) => digit.into(),
            Some(None) => layout.digits(),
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
    let count = |changes: &[[Repair; N]]| match meter.is_spent() {
        true => vec![Count::GaveUp(0); changes.len()],
        false => solver(meter).count_batch(&changes.iter().map(changed).collect::<Vec<_>>(), 2),
    };
    changes.chunks(together).flat_map(count).collect()
}

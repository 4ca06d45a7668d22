//! Every change of one cell that makes a puzzle proper.

use super::diagnosis::{Diagnosis, Repair};
use super::trials::{count_each, first_solutions};
use crate::model::{Cell, Count, DigitSet, Grid, Meter, Outcome, Puzzle};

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
        let (solutions, _) = first_solutions(puzzle, meter);
        let (once, twice) = digits_in(&solutions, puzzle);
        diagnosis.pair = close_pair(&solutions);
        for (index, &cell) in puzzle.layout().cells().iter().enumerate() {
            if once[index].len() > 1 {
                diagnosis.differing.push(cell);
            }
            if clues.get(cell).is_none() {
                trials.extend(changes(puzzle, cell, puzzle.layout().digits() - twice[index]));
            }
        }
    }
    trials.extend(suspects.iter().flat_map(|suspect| changes(puzzle, suspect.cell, puzzle.layout().digits())));

    for (trial, count) in trials.iter().zip(count_each(puzzle, &trials, meter)) {
        match count {
            Count::Exactly(1) => diagnosis.repairs.push(*trial),
            Count::GaveUp(_) => diagnosis.repairs_complete = false,
            _ => {}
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

/// Solutions that the search finds one after the other tend to differ little.
fn close_pair(solutions: &[Grid]) -> Option<[Grid; 2]> {
    let differences = |pair: &&[Grid]| pair[0].digits().iter().zip(pair[1].digits()).filter(|(a, b)| a != b).count();
    solutions.windows(2).min_by_key(differences)?.first_chunk().cloned()
}

/// For each cell, the digits that it has in at least one of the solutions, and in at least two.
fn digits_in(solutions: &[Grid], puzzle: &Puzzle) -> (Vec<DigitSet>, Vec<DigitSet>) {
    let mut once = vec![DigitSet::EMPTY; puzzle.layout().cells().len()];
    let mut twice = once.clone();
    for solution in solutions {
        for (cell, &digit) in solution.digits().iter().flatten().enumerate() {
            twice[cell] |= once[cell] & digit;
            once[cell] |= digit;
        }
    }
    (once, twice)
}

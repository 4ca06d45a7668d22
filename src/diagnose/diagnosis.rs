//! What a check reports: the verdict on a puzzle, and the changes that would make it proper.

use std::fmt;

use crate::model::{Cell, Clash, Constraint, Digit, Grid, Outcome, Puzzle, Selection};
use crate::notation::Notation;

/// What is wrong with a puzzle, if anything.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The verdict.
    pub outcome: Outcome,
    /// Clues that see each other and are the same.
    pub clashes: Vec<Clash>,
    /// Cells that are not the same in all solutions. Among more than a thousand solutions, there may be more.
    pub differing: Vec<Cell>,
    /// Two of several solutions, chosen to differ in few cells.
    pub pair: Option<[Grid; 2]>,
    /// Each change of one cell that leaves exactly one solution, the likeliest first.
    pub repairs: Vec<Repair>,
    /// Each exchange that leaves exactly one solution, the likeliest first. It is of two cells that share an edge, or
    /// of a clue and the next in its row.
    pub swaps: Vec<Swap>,
    /// For a puzzle with no solution: each constraint without which it would have one, as a place in
    /// [`Layout::constraints`](crate::Layout::constraints).
    pub suspect_constraints: Vec<usize>,
    /// Those of them that leave exactly one solution if they have another number.
    pub corrections: Vec<Correction>,
    /// Whether the search for repairs and swaps was finished in time.
    pub repairs_complete: bool,
}

impl Diagnosis {
    /// The verdict and the clashes, before any search.
    pub(super) fn bare(puzzle: &Puzzle, outcome: Outcome) -> Self {
        Self {
            clashes: if outcome == Outcome::NoSolution { puzzle.clashes() } else { Vec::new() },
            repairs_complete: matches!(outcome, Outcome::Unique(_) | Outcome::Solved(_)),
            outcome,
            differing: Vec::new(),
            pair: None,
            repairs: Vec::new(),
            swaps: Vec::new(),
            suspect_constraints: Vec::new(),
            corrections: Vec::new(),
        }
    }
}

/// Another number for a constraint, such as a cage's sum.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// A place in [`Layout::constraints`](crate::Layout::constraints).
    pub constraint: usize,
    /// What should stand there.
    pub corrected: Constraint,
}

impl Correction {
    /// `give the 2-cell cage of 17 at r1c1 the sum 16`
    pub fn describe(&self, notation: &Notation) -> String {
        let (field, number) = self.corrected.number().unwrap_or_default();
        format!("give {} the {field} {number}", notation.constraint(self.constraint))
    }
}

/// Clues and constraints that leave no solution between them, under the puzzle's houses and chess moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// There are none if the houses and chess moves leave no solution by themselves.
    pub members: Selection,
    /// Whether there was time to show that the conflict needs each of them.
    pub is_complete: bool,
}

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

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.cells[0], self.cells[1])
    }
}

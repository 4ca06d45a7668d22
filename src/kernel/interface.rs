//! What callers pass to the kernel, and what they get back.

use std::ops::ControlFlow;

use super::sets::ALL_DIGITS;
use crate::classic::{CELLS, ClassicGrid};
use crate::model::{Budget, Count, DigitSet, Meter};

/// After so many solutions that are only counted, it pays to set up a [tally](super::tally()).
const SOLUTIONS_BEFORE_TALLY: u64 = 4000;

/// The candidates of each cell, digit 1 being the lowest bit.
pub(crate) type Marks = [u16; CELLS];

#[inline]
pub(crate) fn marks_of(candidates: impl IntoIterator<Item = DigitSet>) -> Marks {
    let mut marks = [0; CELLS];
    for (mark, digits) in marks.iter_mut().zip(candidates) {
        *mark = digits.bits() as u16;
    }
    marks
}

pub(crate) fn candidates_of(marks: &Marks) -> [DigitSet; CELLS] {
    marks.map(|marks| DigitSet::from_bits(marks.into()))
}

/// The puzzles of a batch.
#[derive(Clone, Copy)]
pub(crate) enum Puzzles<'a> {
    Clues(&'a [ClassicGrid]),
    Marks(&'a [Marks]),
}

impl Puzzles<'_> {
    pub(super) fn len(self) -> usize {
        match self {
            Self::Clues(grids) => grids.len(),
            Self::Marks(marks) => marks.len(),
        }
    }

    /// Writes the candidates of the puzzle with this number.
    #[inline(always)]
    pub(super) fn write_marks(self, puzzle: usize, marks: &mut Marks) {
        match self {
            Self::Marks(all) => *marks = all[puzzle],
            Self::Clues(all) => {
                for (candidates, &value) in marks.iter_mut().zip(&all[puzzle].0) {
                    *candidates = if value == 0 { ALL_DIGITS } else { (1_u32 << (value % 16) >> 1) as u16 };
                }
            }
        }
    }
}

/// How far to search each puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    /// Stop at this many solutions; at least 1.
    pub limit: u64,
    /// Report this many of them as grids; the rest are only counted.
    pub shown: u64,
    /// Leave a puzzle unfinished after this many guesses in a row without a solution.
    pub patience: u32,
    pub budget: &'a Budget,
}

impl Limits<'_> {
    /// Whether a count that has `found` so many solutions should leave the rest to [`super::tally()`].
    #[inline(always)]
    pub fn suits_tally(&self, found: u64) -> bool {
        found.saturating_sub(self.shown) >= SOLUTIONS_BEFORE_TALLY
    }
}

/// Receives a solution and the number of its puzzle, and may end the search of that puzzle.
pub(crate) type OnSolution<'a> = &'a mut dyn FnMut(usize, &ClassicGrid) -> ControlFlow<()>;

/// The results of a batch.
pub(crate) struct Report<'a> {
    /// For each puzzle. For an unfinished one it is [`Count::GaveUp`], with the solutions found so far.
    pub counts: Vec<Count>,
    pub unfinished: Vec<Unfinished<'a>>,
}

/// A puzzle that the kernel hands back, because its search has stalled or has very many solutions to count.
pub(crate) struct Unfinished<'a> {
    pub puzzle: usize,
    /// The candidates that it began with.
    pub marks: Marks,
    /// Disjoint parts of the search that together hold every solution not yet counted; the last is the deepest.
    pub rest: Vec<Marks>,
    pub meter: Meter<'a>,
}

/// How a search for one more solution has ended.
pub(crate) enum Turn {
    Solution(ClassicGrid),
    NoSolution,
    /// It has used up its work or its time.
    Undecided,
}

/// The caller's side of a [`super::tally()`]. Either method may break, which ends the count.
pub(crate) trait Counter {
    /// Adds solutions to the count. It is called several times a millisecond, so it is the place to check a budget.
    fn add(&mut self, solutions: u64) -> ControlFlow<()>;

    /// Whether `part` has any solution. The kernel's own search can stall on a sparse grid that has none.
    fn has_solution(&mut self, part: &Marks) -> ControlFlow<(), bool>;
}

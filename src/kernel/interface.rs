//! What callers pass to the kernel, and what they get back.

use std::ops::ControlFlow;

use crate::classic::{CELLS, ClassicGrid};
use crate::model::{Budget, Count, Meter};

/// The candidates of each cell, digit 1 being the lowest bit.
pub(crate) type Marks = [u16; CELLS];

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
    /// Disjoint parts of the search that together hold every solution not yet counted; the last is the deepest.
    pub rest: Vec<Marks>,
    /// Whether many solutions are still to be counted and none to be shown, which is work for [`super::tally()`].
    pub suits_tally: bool,
    pub meter: Meter<'a>,
}

/// The caller's side of a [`super::tally()`]. Either method may break, which ends the count.
pub(crate) trait Counter {
    /// Adds solutions to the count. It is called several times a millisecond, so it is the place to check a budget.
    fn add(&mut self, solutions: u64) -> ControlFlow<()>;

    /// Whether `part` has any solution. The kernel's own search can stall on a sparse grid that has none.
    fn has_solution(&mut self, part: &Marks) -> ControlFlow<(), bool>;
}

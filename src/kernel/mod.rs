//! The classic 9x9 solver.
//!
//! A solver that follows one placement after another lets the data steer it, so the processor mostly waits on branches
//! that it cannot predict. Here deduction is one straight run of bit operations on vectors of digit sets. In the order
//! of reading:
//!
//! | Modules | Job |
//! | --- | --- |
//! | [`geometry`], [`sets`] | The words that the others use. |
//! | [`deduce`], [`split`] | What a box rules out, and where to guess, whatever the lanes of a vector stand for. |
//! | [`search`] | The rules of the depth-first search. |
//! | [`boxes`], [`single`] | One grid, with a box in each lane. This has the least delay. |
//! | [`transpose`], [`cells`], [`batch`] | Many grids, one in each lane. This has nearly twice the throughput. |
//! | [`templates`], [`mod@tally`] | Counting millions of solutions. |
//!
//! Both searches walk exactly the same tree, so a result depends neither on the vector width nor on the other puzzles.

mod batch;
mod boxes;
mod cells;
mod deduce;
mod geometry;
mod search;
mod sets;
mod single;
mod split;
mod tally;
mod templates;
mod transpose;

use std::ops::ControlFlow;

pub(crate) use fearless_simd::Level;
use fearless_simd::dispatch;
use search::Job;

use crate::classic::{CELLS, ClassicGrid};
use crate::model::{Budget, Count, Meter};

/// The candidates of each cell, digit 1 being the lowest bit.
pub(crate) type Marks = [u16; CELLS];

const ALL_DIGITS: u16 = 0b1_1111_1111;

/// The puzzles of a batch.
#[derive(Clone, Copy)]
pub(crate) enum Puzzles<'a> {
    Clues(&'a [ClassicGrid]),
    Marks(&'a [Marks]),
}

impl Puzzles<'_> {
    fn len(self) -> usize {
        match self {
            Self::Clues(grids) => grids.len(),
            Self::Marks(marks) => marks.len(),
        }
    }
}

/// What to find out about each puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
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
    /// For each puzzle. One that is unfinished has given up, with the solutions found so far.
    pub counts: Vec<Count>,
    pub unfinished: Vec<Unfinished<'a>>,
}

/// A puzzle that is better finished in another way.
pub(crate) struct Unfinished<'a> {
    pub puzzle: usize,
    /// Disjoint parts of the search that together hold every solution not yet counted; the last is the deepest.
    pub rest: Vec<Marks>,
    /// Whether many solutions are still to be counted and none to be shown, which is work for [`tally()`].
    pub suits_tally: bool,
    pub meter: Meter<'a>,
}

/// Searches every puzzle, on the vector instructions of `level`.
pub(crate) fn run<'a>(
    level: Level,
    puzzles: Puzzles<'_>,
    request: Request<'a>,
    on_solution: OnSolution<'_>,
) -> Report<'a> {
    let mut job = Job::new(puzzles, request, on_solution);
    dispatch!(level, simd => {
        let begun = if puzzles.len() < batch::FEWEST_PUZZLES { Vec::new() } else { batch::run(simd, &mut job) };
        single::run(simd, &mut job, begun);
    });
    job.report
}

/// Takes the results of [`tally()`], and advises it. A break ends the count.
pub(crate) trait Counter {
    /// It is called several times a millisecond.
    fn add(&mut self, solutions: u64) -> ControlFlow<()>;

    /// Decides that in a way that cannot stall.
    fn has_solution(&mut self, part: &Marks) -> ControlFlow<(), bool>;
}

/// Counts the solutions of one grid.
pub(crate) fn tally(level: Level, marks: &Marks, counter: &mut dyn Counter) -> ControlFlow<()> {
    dispatch!(level, simd => tally::count(simd, counter, boxes::Boxes::new(simd, marks)))
}

/// About so many disjoint parts, with the same solutions as `parts`.
pub(crate) fn divide(level: Level, parts: Vec<Marks>, wanted: usize) -> Vec<Marks> {
    dispatch!(level, simd => tally::divide(simd, parts, wanted))
}

/// Makes all deductions, or stops at an empty cell. `on_change` is given each cell that has lost candidates, and the rest.
#[inline]
pub(crate) fn narrow(level: Level, marks: &Marks, on_change: impl FnMut(usize, u16)) {
    dispatch!(level, simd => {
        let before = boxes::Boxes::new(simd, marks);
        let mut after = before;
        after.settle();
        after.report_changes(&before, on_change);
    });
}

//! The classic 9x9 solver.
//!
//! A solver that follows one placement after another lets the data steer it, so the processor mostly waits on branches
//! that it cannot predict. Here deduction is one straight run of bit operations on vectors of digit sets. In the order
//! of reading:
//!
//! | Modules | Job |
//! | --- | --- |
//! | [`interface`] | What callers pass in and get back. |
//! | [`geometry`], [`sets`] | Chutes and triads, and vectors of digit sets. |
//! | [`deduce`], [`split`] | What a chute rules out, and where to guess, whatever the lanes of a vector stand for. |
//! | [`search`] | The rules of the depth-first search. |
//! | [`boxes`], [`single`] | One grid, with a box in each lane. This answers one puzzle soonest. |
//! | [`transpose`], [`cells`], [`batch`] | Many grids, one in each lane. This has nearly twice the throughput. |
//! | [`slices`], [`sliced`], [`first_pass`] | Hundreds of grids, one in each bit. This solves those that need no guess. |
//! | [`templates`], [`mod@tally`] | Counting millions of solutions. |
//!
//! Both searches walk exactly the same tree, so a result depends neither on the vector width nor on the other puzzles.

mod batch;
mod boxes;
mod cells;
mod deduce;
mod first_pass;
mod geometry;
mod interface;
mod search;
mod sets;
mod single;
mod sliced;
mod slices;
mod split;
mod tally;
mod templates;
mod transpose;

use std::ops::ControlFlow;

pub(crate) use fearless_simd::Level;
use fearless_simd::dispatch;
pub(crate) use interface::{
    Counter, Limits, Marks, OnSolution, Puzzles, Report, Turn, Unfinished, candidates_of, marks_of,
};
use search::PuzzleQueue;
pub(crate) use sets::Sets;

use crate::model::Meter;

/// Searches every puzzle, on the vector instructions of `level`.
pub(crate) fn run<'a>(
    level: Level,
    puzzles: Puzzles<'_>,
    limits: Limits<'a>,
    on_solution: OnSolution<'_>,
) -> Report<'a> {
    let mut queue = PuzzleQueue::new(puzzles, limits, on_solution);
    dispatch!(level, simd => {
        if let Puzzles::Clues(grids) = puzzles && grids.len() >= first_pass::fewest_puzzles(simd) {
            first_pass::run(simd, grids, &mut queue);
        }
        let begun = if queue.waiting() < batch::FEWEST_PUZZLES { Vec::new() } else { batch::run(simd, &mut queue) };
        single::run(simd, &mut queue, begun);
    });
    queue.report
}

/// Seeks one solution among the disjoint `parts` of a stalled search, the last first, for at most so many units of
/// `work`. What is left of them holds all other solutions.
pub(crate) fn take_turn(level: Level, parts: &mut Vec<Marks>, work: u64, meter: &Meter) -> Turn {
    dispatch!(level, simd => single::take_turn(simd, parts, work, meter))
}

/// Counts the solutions of one grid without listing them, which is fastest when there are very many.
pub(crate) fn tally(level: Level, marks: &Marks, counter: &mut dyn Counter) -> ControlFlow<()> {
    dispatch!(level, simd => tally::count(simd, counter, boxes::Boxes::new(simd, marks)))
}

/// Splits `parts` into about `wanted` disjoint grids that have the same solutions between them.
pub(crate) fn divide(level: Level, parts: Vec<Marks>, wanted: usize) -> Vec<Marks> {
    dispatch!(level, simd => tally::divide(simd, parts, wanted))
}

/// Makes all deductions, and returns whether each cell still has a candidate. Calls `on_change` with each cell that
/// has lost some, and with those that it has left. The sweep that empties a cell is not reported: it may empty many more.
#[inline]
pub(crate) fn narrow(level: Level, marks: &Marks, on_change: impl FnMut(usize, u16)) -> bool {
    dispatch!(level, simd => {
        let before = boxes::Boxes::new(simd, marks);
        let mut after = before;
        let is_sound = after.settle();
        after.report_changes(&before, on_change);
        is_sound
    })
}

//! Shares the rows of a batch out among threads and vector lanes.

use std::convert::Infallible;
use std::ops::Range;
use std::sync::Arc;

use ninefold::{ClassicGrid, Outcome, Record, Solver};
use pyo3::prelude::*;

use crate::rows::{Row, Rows};
use crate::table::{Table, Tables};
use crate::work::{Limits, threads_or_cores};

/// Rows that a thread takes at once: enough to keep the solver's vector lanes full.
pub const LARGE_SHARE: usize = 2048;
/// Where one row can take thousands of times as long as the next.
pub const SMALL_SHARE: usize = 8;

/// Answers shares of so many rows on all threads. There is always one share, so that an empty batch has its columns.
pub fn share_out(
    py: Python,
    rows: usize,
    largest_share: usize,
    (threads, limits): (Option<i64>, &Limits),
    answer: impl Fn(Range<usize>) -> Table + Sync,
) -> PyResult<Tables> {
    let threads = threads_or_cores(threads)?;
    let share = if threads == 1 { largest_share } else { rows.div_ceil(4 * threads).clamp(1, largest_share) };
    let starts = (0..rows.max(1)).step_by(share).take_while(|_| !limits.cancel.is_cancelled());
    limits.run(py, || {
        let mut parts = Vec::new();
        let Ok(()) = ninefold::run_in_order(
            threads.min(rows),
            starts,
            |start, emitter| _ = emitter.emit(answer(start..rows.min(start + share))),
            |part| {
                parts.push(part);
                Ok::<_, Infallible>(())
            },
        );
        Tables(parts)
    })
}

/// Asks about all the classic rows of a share at once, then about the others, and puts the answers back in order.
pub fn ask_together<A>(
    rows: &dyn Rows,
    share: Range<usize>,
    ask_classics: impl FnOnce(&[ClassicGrid]) -> Vec<A>,
    ask_others: impl FnOnce(&[&Record]) -> Vec<A>,
) -> impl Iterator<Item = Result<A, String>> {
    let (mut classics, mut others) = (Vec::with_capacity(share.len()), Vec::<Arc<Record>>::new());
    let mut is_classic = |row: Row| {
        let is_classic = matches!(row, Row::Classic(_));
        match row {
            Row::Classic(grid) => classics.push(grid),
            Row::Other(record) => others.push(record),
        }
        is_classic
    };
    let kinds: Vec<Result<bool, String>> = share.map(|index| rows.get(index).map(&mut is_classic)).collect();
    let mut answers =
        [ask_others(&Vec::from_iter(others.iter().map(Arc::as_ref))), ask_classics(&classics)].map(Vec::into_iter);
    kinds.into_iter().map(move |kind| Ok(answers[usize::from(kind?)].next().expect("each row has an answer")))
}

pub fn outcomes(
    rows: &dyn Rows,
    share: Range<usize>,
    solver: &Solver,
) -> impl Iterator<Item = Result<Outcome<Row>, String>> {
    ask_together(
        rows,
        share,
        |grids| solver.solve_batch(grids).into_iter().map(|outcome| outcome.map(Row::Classic)).collect(),
        |records| {
            let outcomes = solver.solve_batch(records).into_iter().zip(records);
            outcomes.map(|(outcome, record)| outcome.map(|grid| Row::like(record, grid))).collect()
        },
    )
}

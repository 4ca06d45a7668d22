//! Shares the rows of a batch out among threads and vector lanes.

use std::ops::Range;
use std::sync::Arc;

use ninefold::jobs::RequestError;
use ninefold::stream::run_in_order;
use ninefold::{Budget, ClassicGrid, Outcome, Record, Solver};
use pyo3::prelude::*;

use crate::rows::Rows;
use crate::table::{Shape, Table};
use crate::whole::{Filler, Whole};
use crate::work::{Limits, threads_or_cores};

/// Rows that a thread takes at once: enough to keep the solver's vector lanes full.
pub const LARGE_SHARE: usize = 2048;
/// Where one row can take thousands of times as long as the next.
pub const SMALL_SHARE: usize = 8;

/// The threads and the time that a batch may take.
pub struct Workers<'py> {
    py: Python<'py>,
    threads: usize,
    limits: Limits,
}

impl<'py> Workers<'py> {
    pub fn new(py: Python<'py>, threads: Option<i64>, timeout: Option<f64>) -> PyResult<Self> {
        Ok(Self { py, threads: threads_or_cores(threads)?, limits: Limits::new(timeout)? })
    }

    pub fn budget(&self) -> Budget {
        self.limits.budget()
    }

    /// Answers shares of the rows on all threads, each into its part of the table.
    pub fn share_out(
        &self,
        rows: usize,
        largest_share: usize,
        shape: Shape,
        answer: impl Fn(Range<usize>, &mut Table) + Sync,
    ) -> PyResult<Py<PyAny>> {
        let Self { py, threads, ref limits } = *self;
        let share = if threads == 1 { largest_share } else { rows.div_ceil(4 * threads).clamp(1, largest_share) };
        let shares = (0..rows).step_by(share).map(|start| start..rows.min(start + share));
        let whole = Whole::new(py, rows.saturating_mul(shape.copies), shape)?;
        let answer_all = |filler: &mut Filler| {
            run_in_order(
                threads.min(rows).max(1),
                shares.take_while(|_| !limits.cancel.is_cancelled()),
                |share, emitter| {
                    let mut table = Table::new(share.start * shape.copies..share.end * shape.copies, shape);
                    answer(share, &mut table);
                    _ = emitter.emit(table);
                },
                |part| filler.add(part),
            )
        };
        whole.fill(|filler| limits.run(py, || answer_all(filler))?)
    }

    /// The same for work that takes one puzzle at a time. A row that `answer` refuses is unreadable.
    pub fn one_by_one(
        &self,
        rows: &dyn Rows,
        shape: Shape,
        answer: impl Fn(&Record, &mut Table) -> Result<(), RequestError> + Sync,
    ) -> PyResult<Py<PyAny>> {
        self.share_out(rows.len(), SMALL_SHARE, shape, |share, table| {
            for index in share {
                let answered =
                    rows.get(index).and_then(|row| answer(&row.record(), table).map_err(|error| error.to_string()));
                answered.unwrap_or_else(|cause| table.push_unreadable(cause));
            }
        })
    }
}

/// The rows of a share, sorted by kind so that each can be solved all at once.
#[derive(Default)]
pub struct Sorted {
    classics: Vec<ClassicGrid>,
    others: Vec<Arc<Record>>,
    /// For each row that is not classic, how many classic ones come before it, and its cause if it is damaged.
    gaps: Vec<(usize, Option<String>)>,
}

/// What is known about one row.
pub enum Answer<'a, C, O> {
    Classic(&'a C),
    Other(&'a Record, O),
    Damaged(String),
}

impl Sorted {
    pub fn new(rows: &dyn Rows, share: Range<usize>) -> Self {
        let mut sorted = Self { classics: Vec::with_capacity(share.len()), ..Self::default() };
        for index in share {
            if !rows.push_classic(index, &mut sorted.classics) {
                let cause = rows.record(index).map(|record| sorted.others.push(record)).err();
                sorted.gaps.push((sorted.classics.len(), cause));
            }
        }
        sorted
    }

    /// Passes on the answers in the order of the rows.
    pub fn ask<C, O>(
        self,
        ask_classics: impl FnOnce(&[ClassicGrid]) -> Vec<C>,
        ask_others: impl FnOnce(&[&Record]) -> Vec<O>,
        mut take: impl FnMut(Answer<C, O>),
    ) {
        let classics = ask_classics(&self.classics);
        let records = Vec::from_iter(self.others.iter().map(Arc::as_ref));
        let mut others = ask_others(&records).into_iter().zip(records);
        let mut done = 0;
        for (classics_before, cause) in self.gaps {
            classics[done..classics_before].iter().for_each(|answer| take(Answer::Classic(answer)));
            done = classics_before;
            match cause {
                Some(cause) => take(Answer::Damaged(cause)),
                None => others.next().into_iter().for_each(|(answer, record)| take(Answer::Other(record, answer))),
            }
        }
        classics[done..].iter().for_each(|answer| take(Answer::Classic(answer)));
    }

    pub fn solve(self, solver: &Solver, take: impl FnMut(Answer<Outcome<ClassicGrid>, Outcome>)) {
        self.ask(|grids| solver.solve_batch(grids), |records| solver.solve_batch(records), take);
    }
}

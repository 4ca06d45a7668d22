//! New puzzles, by their indices in a seed's sequence.

use std::ops::ControlFlow;

use ninefold::jobs::GenerateRequest;
use ninefold::{Format, GenerateError, Generated, Record, Status};
use pyo3::prelude::*;

use crate::errors::invalid;
use crate::request::request;
use crate::table::{Shape, Table};
use crate::whole::Whole;
use crate::work::{Limits, threads_or_cores};

/// Its columns are the puzzle with its rules, the solution and the grade, and its number is the rating. Once the time has
/// run out on an index, the rest are not tried.
#[pyfunction]
pub fn generate(
    py: Python,
    fields: &str,
    count: u64,
    rated: bool,
    timeout: Option<f64>,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let limits = Limits::new(timeout)?;
    let generator = request::<GenerateRequest>(fields)?.generator(&limits.budget()).map_err(invalid)?;
    let generator = generator.keep_repeats(true).rated(rated).threads(threads_or_cores(threads)?);
    let shape = Shape::new(&[None; 3], 1);
    let whole = Whole::new(py, usize::try_from(count).unwrap_or(usize::MAX), shape)?;
    let mut table = Table::new(0..0, shape);
    match limits.run(py, || generator.for_each(count, |made| push(&mut table, made)))? {
        Ok(()) => {}
        Err(GenerateError::GaveUp { .. }) => (table.len() as u64..count).for_each(|_| table.push_empty(Status::GaveUp)),
        Err(error) => return Err(invalid(error)),
    }
    whole.fill(|filler| filler.add(table))
}

fn push(table: &mut Table, made: Generated) -> ControlFlow<()> {
    let puzzle = Format::Auto.write(&Record::from(made.puzzle)).unwrap_or_default();
    table.columns[0].push_text(puzzle.trim_end().as_bytes());
    table.columns[1].push_shown(Some(made.solution));
    table.columns[2].push_shown(made.assessment.map(|assessment| assessment.grade()));
    table.numbers.push(made.assessment.map_or(f64::NAN, |assessment| assessment.er.into()));
    table.end_row(Status::Unique);
    ControlFlow::Continue(())
}

//! Solving, counting, rating and explaining many puzzles. A row that cannot be read costs no other its answer.

use ninefold::jobs::{CountRequest, ExplainRequest, Job, RateAnswer, RateRequest, Reply, SolveRequest};
use ninefold::{Count, Notation, Status, Step};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::errors::invalid;
use crate::options::Options;
use crate::request::request;
use crate::rows::with_rows;
use crate::sharing::{Answer, LARGE_SHARE, Sorted, Workers};
use crate::table::{Shape, Table};

/// Its column is the solution.
#[pyfunction]
pub fn solve_batch(
    puzzles: &Bound<PyAny>,
    options: &Options,
    fields: &str,
    timeout: Option<f64>,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let workers = Workers::new(puzzles.py(), threads, timeout)?;
    let solver = request::<SolveRequest>(fields)?.solver(&workers.budget());
    with_rows(puzzles, options, |rows| {
        workers.share_out(rows.len(), LARGE_SHARE, Shape::new(&[rows.width()], 0), |share, table| {
            Sorted::new(rows, share).solve(&solver, |answer| match answer {
                Answer::Classic(outcome) => {
                    table.columns[0].push_classic(outcome.solution());
                    table.end_row(Status::of_outcome(outcome));
                }
                Answer::Other(record, outcome) => {
                    table.columns[0].push(outcome.solution().map(|grid| (grid, &record.symbols)));
                    table.end_row(Status::of_outcome(&outcome));
                }
                Answer::Damaged(cause) => table.push_unreadable(cause),
            });
        })
    })
}

/// Its numbers are the count, and whether that is exact.
#[pyfunction]
pub fn count_batch(
    puzzles: &Bound<PyAny>,
    options: &Options,
    fields: &str,
    timeout: Option<f64>,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let workers = Workers::new(puzzles.py(), threads, timeout)?;
    let (request, budget) = (request::<CountRequest>(fields)?, workers.budget());
    with_rows(puzzles, options, |rows| {
        workers.share_out(rows.len(), LARGE_SHARE, Shape::new(&[], 2), |share, table| {
            let take = |answer: Answer<Count, Count>| match answer {
                Answer::Classic(&count) | Answer::Other(_, count) => {
                    table.numbers.extend([count.found() as f64, count.is_exact().into()]);
                    table.end_row(Status::of_count(count));
                }
                Answer::Damaged(cause) => table.push_unreadable(cause),
            };
            let sorted = Sorted::new(rows, share);
            sorted.ask(|grids| request.counts(grids, &budget), |records| request.counts(records, &budget), take);
        })
    })
}

/// Its columns are the grade and the technique, and its numbers ER, EP and ED.
#[pyfunction]
pub fn rate_batch(
    puzzles: &Bound<PyAny>,
    options: &Options,
    fields: &str,
    timeout: Option<f64>,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let workers = Workers::new(puzzles.py(), threads, timeout)?;
    let (request, budget) = (request::<RateRequest>(fields)?, workers.budget());
    with_rows(puzzles, options, |rows| {
        workers.one_by_one(rows, Shape::new(&[None, None], 3), |record, table| {
            request.run(record, &budget).map(|reply| push_rating(table, &reply))
        })
    })
}

fn push_rating(table: &mut Table, reply: &Reply<Option<RateAnswer>>) {
    let (grade, technique, ratings) = match reply.answer {
        Some(RateAnswer::Rated(rated)) => {
            (Some(rated.grade()), rated.technique, [rated.er, rated.ep, rated.ed].map(f64::from))
        }
        Some(RateAnswer::Above { .. }) => (None, None, [f64::INFINITY, f64::NAN, f64::NAN]),
        None => (None, None, [f64::NAN; 3]),
    };
    table.columns[0].push_shown(grade);
    table.columns[1].push_shown(technique);
    table.numbers.extend(ratings);
    table.end_row(reply.status);
}

/// Its column is the steps as JSON, each a list with the fields of `StepRecord` in `_tables.py`.
#[pyfunction]
pub fn explain_batch(
    puzzles: &Bound<PyAny>,
    options: &Options,
    fields: &str,
    timeout: Option<f64>,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let workers = Workers::new(puzzles.py(), threads, timeout)?;
    let (request, budget) = (request::<ExplainRequest>(fields)?, workers.budget());
    request.techniques().map_err(invalid)?;
    with_rows(puzzles, options, |rows| {
        workers.one_by_one(rows, Shape::new(&[None], 0), |record, table| {
            let (reply, notation) = (request.run(record, &budget)?, record.notation());
            let steps = reply.answer.iter().flat_map(|answer| &answer.explanation.steps);
            table.columns[0].push_shown(Some(Value::from_iter(steps.map(|step| step_fields(step, &notation)))));
            table.end_row(reply.status);
            Ok(())
        })
    })
}

fn step_fields(step: &Step, notation: &Notation) -> Value {
    let moves = |candidates: &[ninefold::Candidate], sign: char| {
        Vec::from_iter(candidates.iter().map(|each| format!("{}{sign}{}", each.cell, each.digit))).join(" ")
    };
    let (placements, eliminations) = (moves(&step.placements, '='), moves(&step.eliminations, '-'));
    json!([step.technique, placements, eliminations, notation.sentence(step), notation.reasons(step).join("\n")])
}

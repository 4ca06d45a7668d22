//! Solving, counting and rating many puzzles. A row that cannot be read costs no other its answer.

use ninefold::{Count, NoAnswer, Rating};
use pyo3::prelude::*;

use crate::one::rating;
use crate::reading::Options;
use crate::rows::with_rows;
use crate::sharing::{Answer, LARGE_SHARE, SMALL_SHARE, Sorted, share_out};
use crate::table::Shape;
use crate::work::Limits;

#[pyfunction]
pub fn solve_batch(
    puzzles: &Bound<PyAny>,
    options: &Options,
    first: bool,
    timeout: Option<f64>,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let limits = Limits::new(timeout)?;
    let solver = limits.solver().first(first);
    with_rows(puzzles, options, |rows| {
        let widths = [rows.width()];
        share_out(
            puzzles.py(),
            (rows.len(), LARGE_SHARE),
            Shape::new(&widths, 0),
            (threads, &limits),
            |share, table| {
                Sorted::new(rows, share).solve(&solver, |answer| match answer {
                    Answer::Classic(outcome) => {
                        table.columns[0].push_classic(outcome.solution());
                        table.end_row(outcome.status());
                    }
                    Answer::Other(record, outcome) => {
                        table.columns[0].push(outcome.solution().map(|grid| (grid, &record.symbols)));
                        table.end_row(outcome.status());
                    }
                    Answer::Damaged(cause) => table.push_unreadable(cause),
                });
            },
        )
    })
}

/// Its numbers are the count, and whether that is exact.
#[pyfunction]
pub fn count_batch(
    puzzles: &Bound<PyAny>,
    options: &Options,
    limit: u64,
    timeout: Option<f64>,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let limits = Limits::new(timeout)?;
    let solver = limits.solver();
    with_rows(puzzles, options, |rows| {
        share_out(puzzles.py(), (rows.len(), LARGE_SHARE), Shape::new(&[], 2), (threads, &limits), |share, table| {
            let take = |answer: Answer<Count, Count>| match answer {
                Answer::Classic(&count) | Answer::Other(_, count) => {
                    table.numbers.extend([count.found() as f64, matches!(count, Count::Exactly(_)).into()]);
                    table.end_row(count.status());
                }
                Answer::Damaged(cause) => table.push_unreadable(cause),
            };
            Sorted::new(rows, share).ask(
                |grids| solver.count_batch(grids, limit),
                |records| solver.count_batch(records, limit),
                take,
            );
        })
    })
}

/// Its columns are the grade and the technique, and its numbers ER, EP and ED.
#[pyfunction]
pub fn rate_batch(
    puzzles: &Bound<PyAny>,
    options: &Options,
    cap: Option<f64>,
    timeout: Option<f64>,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let limits = Limits::new(timeout)?;
    let rater = limits.rater().cap(cap.map_or(Ok(Rating::BEYOND), rating)?);
    with_rows(puzzles, options, |rows| {
        share_out(
            puzzles.py(),
            (rows.len(), SMALL_SHARE),
            Shape::new(&[None, None], 3),
            (threads, &limits),
            |share, table| {
                for index in share {
                    match rows.get(index).map(|row| rater.rate(&row.record().puzzle)) {
                        Ok(Ok(assessment)) => {
                            let technique =
                                assessment.technique.map(|technique| technique.to_string()).unwrap_or_default();
                            table.columns[0].push_text(assessment.grade().to_string().as_bytes());
                            table.columns[1].push_text(technique.as_bytes());
                            table.numbers.extend([assessment.er, assessment.ep, assessment.ed].map(f64::from));
                            table.end_row("unique");
                        }
                        Ok(Err(why)) => {
                            table.push_empty(why.status());
                            if why == NoAnswer::AboveCap {
                                let er = table.numbers.len() - 3;
                                table.numbers[er] = f64::INFINITY;
                            }
                        }
                        Err(cause) => table.push_unreadable(cause),
                    }
                }
            },
        )
    })
}

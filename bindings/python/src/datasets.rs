//! Work on data sets: other forms of the same puzzles, and scores of predictions.

use ninefold::{ClassicGrid, Grid, Outcome, Random, Score, Shuffle};
use pyo3::prelude::*;

use crate::invalid;
use crate::reading::Options;
use crate::rows::{Row, Rows, with_rows};
use crate::sharing::{Answer, LARGE_SHARE, SMALL_SHARE, Sorted, share_out};
use crate::table::{Shape, Table};
use crate::work::Limits;

/// Turns each row into another grid: `change` says which, and `width` whether it is written as values or as a line.
fn rewrite(
    py: Python,
    rows: &dyn Rows,
    (width, largest_share): (Option<usize>, usize),
    threads: Option<i64>,
    change: impl Fn(Row) -> Result<Row, String> + Sync,
) -> PyResult<Py<PyAny>> {
    share_out(
        py,
        (rows.len(), largest_share),
        Shape::new(&[width], 0),
        (threads, &Limits::new(None)?),
        |share, table| {
            for index in share {
                match rows.get(index).and_then(&change) {
                    Ok(row) => {
                        match row {
                            Row::Classic(grid) => table.columns[0].push_classic(Some(&grid)),
                            Row::Other(record) => table.columns[0].push(Some((record.puzzle.clues(), &record.symbols))),
                        }
                        table.end_row("read");
                    }
                    Err(cause) => table.push_unreadable(cause),
                }
            }
        },
    )
}

#[pyfunction]
pub fn canonical_batch(
    puzzles: &Bound<PyAny>,
    options: &Options,
    as_values: bool,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    // A full grid takes milliseconds, and Ctrl-C waits for a share to end.
    let largest_share = 8 * SMALL_SHARE;
    with_rows(puzzles, options, |rows| {
        let width = if as_values { Some(81) } else { rows.width() };
        rewrite(puzzles.py(), rows, (width, largest_share), threads, |row| Ok(Row::Classic(row.classic()?.canonical())))
    })
}

/// The clues as lines, or with `width` as so many values.
#[pyfunction]
pub fn transcribe(puzzles: &Bound<PyAny>, options: &Options, width: Option<usize>) -> PyResult<Py<PyAny>> {
    with_rows(puzzles, options, |rows| {
        rewrite(puzzles.py(), rows, (width, LARGE_SHARE), None, |row| {
            let cells = if let Row::Other(record) = &row { record.puzzle.layout().cells().len() } else { 81 };
            match width {
                Some(width) if width != cells => Err(format!("found {cells} cells, but the first row has {width}")),
                _ => Ok(row),
            }
        })
    })
}

fn check_same_length(puzzles: &dyn Rows, others: &dyn Rows, name: &str) -> PyResult<()> {
    let (needed, found) = (puzzles.len(), others.len());
    if found == needed { Ok(()) } else { Err(invalid(format_args!("there are {needed} puzzles, but {found} {name}"))) }
}

/// Its numbers are whether the prediction is right, its right cells, and the blank cells.
#[pyfunction]
pub fn score(
    puzzles: &Bound<PyAny>,
    predictions: &Bound<PyAny>,
    options: &Options,
    timeout: Option<f64>,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let limits = Limits::new(timeout)?;
    let (solver, checker) = (limits.solver(), limits.checker());
    let score_row =
        |answer: Answer<Outcome<ClassicGrid>, Outcome>, index: usize, rows: [&dyn Rows; 2], table: &mut Table| {
            let (outcome, record) = match (answer, rows[0].get(index)) {
                (Answer::Damaged(cause), _) | (_, Err(cause)) => return table.push_unreadable(cause),
                (Answer::Classic(outcome), Ok(row)) => (outcome.map(Grid::from), row.record()),
                (Answer::Other(_, outcome), Ok(row)) => (outcome, row.record()),
            };
            let answer = rows[1].answer(index, &record).unwrap_or_else(|cause| {
                table.note(format!("the prediction counts as wrong: {cause}"));
                Grid::empty(record.puzzle.layout())
            });
            let score = match &outcome {
                Outcome::Unique(only) => Score::against(&record.puzzle, &answer, only),
                _ => checker.score(&record.puzzle, &answer),
            };
            table.numbers.extend([score.is_right.into(), score.right_cells as f64, score.blank_cells as f64]);
            table.end_row(outcome.status());
        };
    with_rows(puzzles, options, |rows| {
        with_rows(predictions, options, |predictions| {
            check_same_length(rows, predictions, "predictions")?;
            share_out(
                puzzles.py(),
                (rows.len(), LARGE_SHARE),
                Shape::new(&[], 3),
                (threads, &limits),
                |share, table| {
                    let first = share.start;
                    Sorted::new(rows, share)
                        .solve(&solver, |answer| score_row(answer, first + table.len(), [rows, predictions], table));
                },
            )
        })
    })
}

/// The copies of each row follow each other. Those of row `i` depend only on the seed and on `start + i`.
#[pyfunction]
pub fn shuffle(
    puzzles: &Bound<PyAny>,
    solutions: Option<&Bound<PyAny>>,
    options: &Options,
    seed: u64,
    start: u64,
    copies: usize,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let shuffle_all = |inputs: &[&dyn Rows]| {
        let widths: Vec<Option<usize>> = inputs.iter().map(|rows| rows.width()).collect();
        let (largest_share, shape) = (LARGE_SHARE.div_ceil(copies.max(1)), Shape { copies, ..Shape::new(&widths, 0) });
        share_out(
            puzzles.py(),
            (inputs[0].len(), largest_share),
            shape,
            (threads, &Limits::new(None)?),
            |share, table| {
                for index in share {
                    let grids: Result<Vec<ClassicGrid>, String> =
                        inputs.iter().map(|rows| rows.get(index)?.classic()).collect();
                    let mut random = Random::for_item(seed, start.wrapping_add(index as u64));
                    for shuffle in std::iter::repeat_with(|| Shuffle::random(&mut random)).take(copies) {
                        match &grids {
                            Ok(grids) => {
                                for (column, grid) in table.columns.iter_mut().zip(grids) {
                                    column.push_classic(Some(&shuffle.apply(grid)));
                                }
                                table.end_row("read");
                            }
                            Err(cause) => table.push_unreadable(cause.clone()),
                        }
                    }
                }
            },
        )
    };
    with_rows(puzzles, options, |rows| match solutions {
        None => shuffle_all(&[rows]),
        Some(solutions) => with_rows(solutions, options, |solutions| {
            check_same_length(rows, solutions, "solutions")?;
            shuffle_all(&[rows, solutions])
        }),
    })
}

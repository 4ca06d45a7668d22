//! Work on data sets: other forms of the same puzzles, and scores of predictions.

use ninefold::jobs::{ShuffleRequest, SolveRequest, canonical_form, equivalence_key};
use ninefold::{Checker, Grid, Outcome, Puzzle, Record, Status};
use pyo3::prelude::*;

use crate::errors::invalid;
use crate::game::values;
use crate::options::Options;
use crate::request::request;
use crate::rows::{Row, Rows, with_rows};
use crate::sharing::{Answer, LARGE_SHARE, SMALL_SHARE, Sorted, Workers};
use crate::table::{Shape, Table};

/// Ends a row of a table whose one column is the clues.
fn push_clues(table: &mut Table, row: Result<Row, String>) {
    match row {
        Ok(Row::Classic(grid)) => table.columns[0].push_classic(Some(&grid)),
        Ok(Row::Other(record)) => table.columns[0].push(Some((record.puzzle.clues(), &record.symbols))),
        Err(cause) => return table.push_unreadable(cause),
    }
    table.end_row(Status::Read);
}

#[pyfunction]
pub fn canonical_batch(
    puzzles: &Bound<PyAny>,
    options: &Options,
    as_keys: bool,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    // A full grid takes milliseconds, and Ctrl-C waits for a share to end.
    const SHARE: usize = 8 * SMALL_SHARE;
    let workers = Workers::new(puzzles.py(), threads, None)?;
    let canonical = |row: Row| match row {
        Row::Classic(grid) => Ok(Row::Classic(grid.canonical())),
        Row::Other(record) if as_keys => equivalence_key(&record).map(Row::Classic).map_err(|error| error.to_string()),
        Row::Other(record) => {
            let form = canonical_form(&record).map_err(|error| error.to_string())?;
            check_usual_boxes(&record).map(|()| Row::Other(Record::from(Puzzle::new(form)).into()))
        }
    };
    with_rows(puzzles, options, |rows| {
        let width = if as_keys { Some(81) } else { rows.width() };
        workers.share_out(rows.len(), SHARE, Shape::new(&[width], 0), |share, table| {
            share.for_each(|index| push_clues(table, rows.get(index).and_then(canonical)));
        })
    })
}

/// The clues as lines, or with `width` as so many values.
#[pyfunction]
pub fn transcribe(puzzles: &Bound<PyAny>, options: &Options, width: Option<usize>) -> PyResult<Py<PyAny>> {
    let workers = Workers::new(puzzles.py(), None, None)?;
    let fitting = |row: Row| {
        let cells = if let Row::Other(record) = &row { record.puzzle.layout().cells().len() } else { 81 };
        match width {
            Some(width) if width != cells => Err(format!("found {cells} cells, but the first row has {width}")),
            _ => Ok(row),
        }
    };
    with_rows(puzzles, options, |rows| {
        workers.share_out(rows.len(), LARGE_SHARE, Shape::new(&[width], 0), |share, table| {
            share.for_each(|index| push_clues(table, rows.get(index).and_then(fitting)));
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
    let workers = Workers::new(puzzles.py(), threads, timeout)?;
    let solver = SolveRequest::default().solver(&workers.budget());
    let checker = Checker::new().budget(workers.budget());
    let push_score = |table: &mut Table, record: &Record, outcome: Outcome, prediction: Result<Grid, String>| {
        let prediction = prediction.unwrap_or_else(|cause| {
            table.note(format!("the prediction counts as wrong: {cause}"));
            Grid::empty(record.puzzle.layout())
        });
        let score = checker.score_knowing(&record.puzzle, &prediction, &outcome);
        table.numbers.extend([score.is_right.into(), score.right_cells as f64, score.blank_cells as f64]);
        table.end_row(Status::of_outcome(&outcome));
    };
    with_rows(puzzles, options, |rows| {
        with_rows(predictions, options, |predictions| {
            check_same_length(rows, predictions, "predictions")?;
            workers.share_out(rows.len(), LARGE_SHARE, Shape::new(&[], 3), |share, table| {
                let first = share.start;
                Sorted::new(rows, share).solve(&solver, |answer| {
                    let index = first + table.len();
                    let (record, outcome) = match (answer, rows.get(index)) {
                        (Answer::Damaged(cause), _) | (_, Err(cause)) => return table.push_unreadable(cause),
                        (Answer::Classic(outcome), Ok(row)) => (row.record(), outcome.map(Grid::from)),
                        (Answer::Other(_, outcome), Ok(row)) => (row.record(), outcome),
                    };
                    push_score(table, &record, outcome, predictions.answer(index, &record));
                });
            })
        })
    })
}

/// The copies of each row follow each other. Those of row `i` depend only on the seed and on `start + i`.
#[pyfunction]
pub fn shuffle(
    puzzles: &Bound<PyAny>,
    solutions: Option<&Bound<PyAny>>,
    options: &Options,
    fields: &str,
    start: u64,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let workers = Workers::new(puzzles.py(), threads, None)?;
    let request: ShuffleRequest = request(fields)?;
    let copies = usize::try_from(request.copies).map_err(invalid)?;
    let shuffle_all = |inputs: &[&dyn Rows]| {
        let widths: Vec<Option<usize>> = inputs.iter().map(|rows| rows.width()).collect();
        let shape = Shape { copies, ..Shape::new(&widths, 0) };
        workers.share_out(inputs[0].len(), LARGE_SHARE.div_ceil(copies.max(1)), shape, |share, table| {
            for index in share {
                let grids: Result<Vec<Row>, String> = inputs.iter().map(|rows| rows.get(index)).collect();
                let place = start.wrapping_add(index as u64);
                if let Err(cause) = grids.and_then(|grids| push_copies(table, &request, place, &grids)) {
                    (0..copies).for_each(|_| table.push_unreadable(cause.clone()));
                }
            }
        })
    };
    with_rows(puzzles, options, |rows| match solutions {
        None => shuffle_all(&[rows]),
        Some(solutions) => with_rows(solutions, options, |solutions| {
            check_same_length(rows, solutions, "solutions")?;
            shuffle_all(&[rows, solutions])
        }),
    })
}

/// `grids` are a puzzle and perhaps its solution. On an error nothing has been pushed.
fn push_copies(table: &mut Table, request: &ShuffleRequest, place: u64, grids: &[Row]) -> Result<(), String> {
    let classic = |row: &Row| if let Row::Classic(grid) = row { Some(*grid) } else { None };
    if let Some(grids) = grids.iter().map(classic).collect::<Option<Vec<_>>>() {
        for shuffle in request.shuffles(place) {
            table
                .columns
                .iter_mut()
                .zip(&grids)
                .for_each(|(column, grid)| column.push_classic(Some(&shuffle.apply(grid))));
            table.end_row(Status::Read);
        }
        return Ok(());
    }
    let mut record = Record::clone(&grids[0].record());
    check_usual_boxes(&record)?;
    let fitted = |solution: &Row| Grid::new(record.puzzle.layout(), &values(solution.record().puzzle.clues()));
    record.solution = grids.get(1).map(|solution| fitted(solution).map_err(|error| error.to_string()));
    for disguise in request.disguises(&record, place).map_err(|error| error.to_string())? {
        for (column, grid) in table.columns.iter_mut().zip([Some(disguise.puzzle), disguise.solution]) {
            column.push(grid.as_ref().map(|grid| (grid, &record.symbols)));
        }
        table.end_row(Status::Read);
    }
    Ok(())
}

/// A column of grids cannot say that the boxes of a 6x6 are upright.
fn check_usual_boxes(record: &Record) -> Result<(), String> {
    match record.puzzle.rule_fields().contains_key("boxes") {
        true => Err("its boxes are not the usual ones, and would be lost; the command keeps them".to_owned()),
        false => Ok(()),
    }
}

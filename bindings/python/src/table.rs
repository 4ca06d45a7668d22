//! The results of a batch, column by column.

use std::fmt::Display;
use std::ops::Range;

use ninefold::{ClassicGrid, Grid, Status, Symbols};
use numpy::{PyArray1, PyReadwriteArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::with_room;
use crate::game::values;

/// A status crosses as its place here, and in `STATUSES` of `_tables.py`. Pickles hold those places, so the list can
/// only grow at its end.
const STATUSES: [Status; 7] =
    [Status::Unique, Status::Solved, Status::Multiple, Status::None, Status::GaveUp, Status::Unreadable, Status::Read];

/// A line of 81 characters, first in a part and then as a Python string.
const BYTES_PER_TEXT: usize = 2 * 81;

/// Grids or texts, one after the other.
pub struct Column {
    /// The number of values in each grid. Without it, grids are written as lines.
    width: Option<usize>,
    bytes: Vec<u8>,
    /// Of each text. An empty one stands for none.
    lengths: Vec<u32>,
}

impl Column {
    pub fn push_text(&mut self, text: &[u8]) {
        self.bytes.extend_from_slice(text);
        self.lengths.push(text.len() as u32);
    }

    pub fn push_shown(&mut self, item: Option<impl Display>) {
        self.push_text(item.map(|item| item.to_string()).unwrap_or_default().as_bytes());
    }

    #[inline]
    pub fn push_classic(&mut self, grid: Option<&ClassicGrid>) {
        match (grid, self.width) {
            (Some(grid), Some(_)) => self.bytes.extend_from_slice(grid.values()),
            (Some(grid), None) => self.push_text(&grid.to_line()),
            (None, _) => self.push(None),
        }
    }

    pub fn push(&mut self, grid: Option<(&Grid, &Symbols)>) {
        match (grid, self.width) {
            (Some((grid, _)), Some(_)) => self.bytes.extend(values(grid)),
            (Some((grid, symbols)), None) => self.push_text(symbols.line(grid).as_bytes()),
            (None, Some(width)) => self.bytes.resize(self.bytes.len() + width, 0),
            (None, None) => self.push_text(b""),
        }
    }
}

/// What the table of some function holds.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    /// Of each column.
    pub widths: &'a [Option<usize>],
    pub numbers_in_a_row: usize,
    /// The rows for each row of the input.
    pub copies: usize,
}

impl<'a> Shape<'a> {
    pub fn new(widths: &'a [Option<usize>], numbers_in_a_row: usize) -> Self {
        Self { widths, numbers_in_a_row, copies: 1 }
    }
}

/// Some rows of a table.
pub struct Table {
    /// The index of its first row.
    first: usize,
    statuses: Vec<u8>,
    errors: Vec<(usize, String)>,
    pub columns: Vec<Column>,
    /// So many for each row.
    pub numbers: Vec<f64>,
    numbers_in_a_row: usize,
}

impl Table {
    pub fn new(rows: Range<usize>, Shape { widths, numbers_in_a_row, .. }: Shape) -> Self {
        let first = rows.start;
        let columns = widths
            .iter()
            .map(|&width| Column { width, bytes: Vec::with_capacity(81 * rows.len()), lengths: Vec::new() })
            .collect();
        Self { first, statuses: Vec::new(), errors: Vec::new(), columns, numbers: Vec::new(), numbers_in_a_row }
    }

    /// Ends a row, whose grids and numbers have been pushed.
    #[inline]
    pub fn end_row(&mut self, status: Status) {
        self.statuses.push(STATUSES.iter().position(|&known| known == status).expect("a known status") as u8);
    }

    /// A whole row with no result.
    pub fn push_empty(&mut self, status: Status) {
        self.columns.iter_mut().for_each(|column| column.push(None));
        self.numbers.extend(std::iter::repeat_n(f64::NAN, self.numbers_in_a_row));
        self.end_row(status);
    }

    pub fn push_unreadable(&mut self, cause: String) {
        self.note(cause);
        self.push_empty(Status::Unreadable);
    }

    /// Records what is wrong with the row that has not ended yet.
    pub fn note(&mut self, cause: String) {
        self.errors.push((self.first + self.statuses.len(), cause));
    }

    pub fn len(&self) -> usize {
        self.statuses.len()
    }
}

/// A whole table, which its parts fill in order. NumPy allocates the grids, since it asks for large pages, and those are
/// much quicker to fill.
pub struct Whole<'py> {
    grids: Vec<Option<PyReadwriteArray1<'py, u8>>>,
    py: Python<'py>,
    parts: Vec<Table>,
}

/// Takes the parts of a [`Whole`], without the GIL.
pub struct Filler<'w> {
    rest: Vec<Option<&'w mut [u8]>>,
    parts: &'w mut Vec<Table>,
}

impl<'py> Whole<'py> {
    pub fn new(py: Python<'py>, rows: usize, shape: Shape) -> PyResult<Self> {
        // The parts are made on threads that cannot raise, so whether they will fit is tried here.
        let texts = shape.widths.iter().map(|width| width.unwrap_or(BYTES_PER_TEXT));
        let row = 1 + size_of::<f64>() * shape.numbers_in_a_row + texts.sum::<usize>();
        std::hint::black_box(with_room::<u8>(rows.saturating_mul(row))?);
        let zeros = |width: usize| py.import("numpy")?.call_method1("zeros", (rows * width, "uint8"))?.extract();
        let grids = shape.widths.iter().map(|width| width.map(zeros).transpose()).collect::<PyResult<_>>()?;
        Ok(Self { grids, py, parts: Vec::new() })
    }

    pub fn filler(&mut self) -> Filler<'_> {
        let rest = self.grids.iter_mut().map(|grids| grids.as_mut()?.as_slice_mut().ok());
        Filler { rest: rest.collect(), parts: &mut self.parts }
    }

    /// The statuses, the errors by row, an array for each column, and the numbers.
    pub fn finish(self) -> PyResult<Py<PyAny>> {
        let Self { grids, py, parts } = self;
        let column = |(index, grids): (usize, &Option<PyReadwriteArray1<'py, u8>>)| match grids {
            Some(grids) => Ok(grids.as_any().clone()),
            None => texts(py, &parts, index),
        };
        let columns: Vec<_> = grids.iter().enumerate().map(column).collect::<PyResult<_>>()?;
        let statuses = PyArray1::from_vec(py, Vec::from_iter(parts.iter().map(|part| &part.statuses[..])).concat());
        let numbers = PyArray1::from_vec(py, Vec::from_iter(parts.iter().map(|part| &part.numbers[..])).concat());
        (statuses, Vec::from_iter(parts.into_iter().flat_map(|part| part.errors)), columns, numbers).into_py_any(py)
    }
}

impl Filler<'_> {
    pub fn add(&mut self, mut part: Table) {
        for (column, rest) in part.columns.iter_mut().zip(&mut self.rest) {
            if let Some(place) = rest.as_mut().and_then(|rest| rest.split_off_mut(..column.bytes.len())) {
                place.copy_from_slice(&std::mem::take(&mut column.bytes));
            }
        }
        self.parts.push(part);
    }
}

fn texts<'py>(py: Python<'py>, parts: &[Table], column: usize) -> PyResult<Bound<'py, PyAny>> {
    let mut objects: Vec<Py<PyAny>> = with_room(parts.iter().map(Table::len).sum())?;
    for Column { bytes, lengths, .. } in parts.iter().map(|part| &part.columns[column]) {
        let mut rest = &bytes[..];
        for &length in lengths {
            let text = rest.split_off(..length as usize).expect("the lengths add up");
            objects.push(if text.is_empty() { py.None() } else { PyString::from_bytes(py, text)?.into_any().unbind() });
        }
    }
    Ok(PyArray1::from_vec(py, objects).into_any())
}

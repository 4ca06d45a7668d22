//! The results of a batch, column by column.

use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::game::values;
use crate::rows::Row;

/// A status crosses as its place here, and in `STATUSES` of `_tables.py`.
const STATUSES: [&str; 7] = ["unique", "solved", "multiple", "none", "gave-up", "unreadable", "read"];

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

    #[inline]
    pub fn push(&mut self, row: Option<&Row>) {
        match (row, self.width) {
            (Some(Row::Classic(grid)), Some(_)) => self.bytes.extend_from_slice(grid.values()),
            (Some(Row::Classic(grid)), None) => self.push_text(&grid.to_line()),
            (Some(Row::Other(record)), Some(_)) => self.bytes.extend(values(record.puzzle.clues())),
            (Some(Row::Other(record)), None) => self.push_text(record.symbols.line(record.puzzle.clues()).as_bytes()),
            (None, Some(width)) => self.bytes.resize(self.bytes.len() + width, 0),
            (None, None) => self.push_text(b""),
        }
    }
}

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
    pub fn new(first: usize, widths: &[Option<usize>], numbers_in_a_row: usize) -> Self {
        let columns = widths.iter().map(|&width| Column { width, bytes: Vec::new(), lengths: Vec::new() }).collect();
        Self { first, statuses: Vec::new(), errors: Vec::new(), columns, numbers: Vec::new(), numbers_in_a_row }
    }

    /// Ends a row, whose grids and numbers have been pushed.
    #[inline]
    pub fn end_row(&mut self, status: &str) {
        self.statuses.push(STATUSES.iter().position(|&known| known == status).expect("a known status") as u8);
    }

    /// A whole row with no result.
    pub fn push_empty(&mut self, status: &str) {
        self.columns.iter_mut().for_each(|column| column.push(None));
        self.numbers.extend(std::iter::repeat_n(f64::NAN, self.numbers_in_a_row));
        self.end_row(status);
    }

    pub fn push_unreadable(&mut self, cause: String) {
        self.note(cause);
        self.push_empty("unreadable");
    }

    /// Records what is wrong with the row that has not ended yet.
    pub fn note(&mut self, cause: String) {
        self.errors.push((self.first + self.statuses.len(), cause));
    }

    pub fn len(&self) -> usize {
        self.statuses.len()
    }
}

/// The parts of one table, in order.
pub struct Tables(pub Vec<Table>);

impl<'py> IntoPyObject<'py> for Tables {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    /// The statuses, the errors by row, an array for each column, and the numbers.
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let Self(mut parts) = self;
        let rows = parts.iter().map(Table::len).sum();
        let mut columns = Vec::new();
        for index in 0..parts.first().map_or(0, |part| part.columns.len()) {
            let pieces = parts.iter().map(|part| &part.columns[index]);
            columns.push(match parts[0].columns[index].width {
                Some(_) => joined(py, pieces.map(|piece| &piece.bytes[..]))?.into_any(),
                None => texts(py, pieces, rows)?,
            });
        }
        let statuses = joined(py, parts.iter().map(|part| &part.statuses[..]))?;
        let numbers = joined(py, parts.iter().map(|part| &part.numbers[..]))?;
        let errors: Vec<_> = parts.iter_mut().flat_map(|part| part.errors.drain(..)).collect();
        (statuses, errors, columns, numbers).into_bound_py_any(py)
    }
}

/// NumPy allocates it, since it asks for large pages, and those are much quicker to fill.
fn joined<'a, 'py, T: Element + Copy + 'a>(
    py: Python<'py>,
    pieces: impl Iterator<Item = &'a [T]> + Clone,
) -> PyResult<Bound<'py, PyArray1<T>>> {
    let array = PyArray1::zeros(py, pieces.clone().map(<[T]>::len).sum::<usize>(), false);
    let mut whole = array.readwrite();
    let mut rest = whole.as_slice_mut()?;
    for piece in pieces {
        rest.split_off_mut(..piece.len()).expect("the lengths add up").copy_from_slice(piece);
    }
    drop(whole);
    Ok(array)
}

fn texts<'a, 'py>(
    py: Python<'py>,
    pieces: impl Iterator<Item = &'a Column>,
    rows: usize,
) -> PyResult<Bound<'py, PyAny>> {
    let mut objects: Vec<Py<PyAny>> = Vec::with_capacity(rows);
    for piece in pieces {
        let mut rest = &piece.bytes[..];
        for &length in &piece.lengths {
            let text = rest.split_off(..length as usize).expect("the lengths add up");
            objects.push(if text.is_empty() { py.None() } else { PyString::from_bytes(py, text)?.into_any().unbind() });
        }
    }
    Ok(PyArray1::from_vec(py, objects).into_any())
}

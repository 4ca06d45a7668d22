//! The results of a whole batch, in the form that Python gets.

use numpy::{PyArray1, PyReadwriteArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::with_room;
use crate::table::{Shape, Table};

/// A line of 81 characters as a Python string, with the pointer to it.
const BYTES_PER_TEXT: usize = 152;

/// Strings are made for so many rows at once. Keeping all texts to the end would cost a fifth of the time of easy puzzles,
/// in fresh memory. Taking the GIL for each share would mean many waits for any other busy thread.
const ROWS_PER_GIL: usize = 16_000;

/// A table that its parts fill in order.
pub struct Whole<'py> {
    py: Python<'py>,
    columns: Vec<WholeColumn<'py>>,
    rest: Rest,
}

enum WholeColumn<'py> {
    /// NumPy allocates these, since it asks for large pages, and those are much quicker to fill.
    Grids(PyReadwriteArray1<'py, u8>),
    Texts(Vec<Py<PyAny>>),
}

/// What a table has besides its columns.
#[derive(Default)]
struct Rest {
    statuses: Vec<u8>,
    errors: Vec<(usize, String)>,
    numbers: Vec<f64>,
}

/// Takes the parts of a [`Whole`], on a thread without the GIL.
pub struct Filler<'w> {
    columns: Vec<OpenColumn<'w>>,
    rest: &'w mut Rest,
    /// The parts whose texts are yet to become strings.
    waiting: Vec<Table>,
    waiting_rows: usize,
}

enum OpenColumn<'w> {
    Grids { unfilled: &'w mut [u8] },
    Texts(&'w mut Vec<Py<PyAny>>),
}

impl<'py> Whole<'py> {
    pub fn new(py: Python<'py>, rows: usize, shape: Shape) -> PyResult<Self> {
        // Running out of memory on the other threads would end the process, so whether all will fit is tried here.
        let texts = shape.widths.iter().map(|width| width.unwrap_or(BYTES_PER_TEXT));
        let row = 1 + size_of::<f64>() * shape.numbers_in_a_row + texts.sum::<usize>();
        std::hint::black_box(with_room::<u8>(rows.saturating_mul(row))?);
        let column = |width: &Option<usize>| match width {
            Some(width) => {
                let zeros = py.import("numpy")?.call_method1("zeros", (rows * width, "uint8"))?;
                Ok(WholeColumn::Grids(zeros.extract()?))
            }
            None => with_room(rows).map(WholeColumn::Texts),
        };
        let columns = shape.widths.iter().map(column).collect::<PyResult<_>>()?;
        let rest = Rest { numbers: with_room(rows * shape.numbers_in_a_row)?, ..Rest::default() };
        Ok(Self { py, columns, rest })
    }

    /// Has `add_parts` pass on all rows. Returns the statuses, the errors by row, an array for each column, and the numbers.
    pub fn fill(mut self, add_parts: impl FnOnce(&mut Filler) -> PyResult<()>) -> PyResult<Py<PyAny>> {
        let columns = self.columns.iter_mut().map(|column| match column {
            WholeColumn::Grids(grids) => OpenColumn::Grids { unfilled: grids.as_slice_mut().expect("it is new") },
            WholeColumn::Texts(texts) => OpenColumn::Texts(texts),
        });
        let mut filler =
            Filler { columns: columns.collect(), rest: &mut self.rest, waiting: Vec::new(), waiting_rows: 0 };
        add_parts(&mut filler)?;
        filler.make_strings(self.py)?;

        let Self { py, columns, rest: Rest { statuses, errors, numbers } } = self;
        let columns = Vec::from_iter(columns.into_iter().map(|column| match column {
            WholeColumn::Grids(grids) => grids.as_any().clone(),
            WholeColumn::Texts(texts) => PyArray1::from_vec(py, texts).into_any(),
        }));
        (PyArray1::from_vec(py, statuses), errors, columns, PyArray1::from_vec(py, numbers)).into_py_any(py)
    }
}

impl Filler<'_> {
    pub fn add(&mut self, mut part: Table) -> PyResult<()> {
        self.rest.statuses.extend(&part.statuses);
        self.rest.errors.append(&mut part.errors);
        self.rest.numbers.extend(&part.numbers);
        let mut has_texts = false;
        for (whole, column) in self.columns.iter_mut().zip(&part.columns) {
            match whole {
                OpenColumn::Grids { unfilled } => {
                    unfilled.split_off_mut(..column.bytes.len()).expect("each row fits").copy_from_slice(&column.bytes);
                }
                OpenColumn::Texts(_) => has_texts = true,
            }
        }
        if has_texts {
            self.waiting_rows += part.len();
            self.waiting.push(part);
        }
        if self.waiting_rows < ROWS_PER_GIL { Ok(()) } else { Python::attach(|py| self.make_strings(py)) }
    }

    fn make_strings(&mut self, py: Python) -> PyResult<()> {
        self.waiting_rows = 0;
        for part in self.waiting.drain(..) {
            for (whole, column) in self.columns.iter_mut().zip(&part.columns) {
                let OpenColumn::Texts(strings) = whole else { continue };
                for text in column.texts() {
                    let string = text.map(|text| PyString::from_bytes(py, text)).transpose()?;
                    strings.push(string.map_or_else(|| py.None(), |string| string.into_any().unbind()));
                }
            }
        }
        Ok(())
    }
}

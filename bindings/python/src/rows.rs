//! The rows of a batch, as threads without the GIL can read them.

use std::sync::Arc;

use ninefold::{ClassicGrid, Digit, Grid, Layout, Puzzle, ReadOptions, Record};
use numpy::ndarray::ArrayView2;
use numpy::{Element, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};

use crate::game::{self, Game};
use crate::reading::Options;

/// A grid. The classic one stays in its compact form, which is what makes a batch fast.
#[derive(Clone)]
pub enum Row {
    Classic(ClassicGrid),
    Other(Arc<Record>),
}

impl Row {
    pub fn record(&self) -> Arc<Record> {
        match self {
            &Self::Classic(grid) => Arc::new(Puzzle::from(grid).into()),
            Self::Other(record) => Arc::clone(record),
        }
    }

    pub fn classic(&self) -> Result<ClassicGrid, String> {
        match self {
            &Self::Classic(grid) => Ok(grid),
            Self::Other(record) => game::classic(record),
        }
    }

    /// Another grid, in the symbols of `record`.
    pub fn like(record: &Record, grid: Grid) -> Self {
        let mut other = Record::from(Puzzle::new(grid));
        other.symbols = record.symbols.clone();
        Self::Other(Arc::new(other))
    }
}

pub trait Rows: Sync {
    fn len(&self) -> usize;

    /// The number of cells in each, if they are numbers.
    fn width(&self) -> Option<usize>;

    /// The error is the cause.
    fn get(&self, index: usize) -> Result<Row, String>;

    /// The row as an answer to a puzzle. A cell that holds no digit of its grid counts as a blank.
    fn answer(&self, index: usize, puzzle: &Record) -> Result<Grid, String>;
}

/// Lends `source` to `work`. It is a matrix of integers, or a list with the function that turns an item other than a
/// string into a `Game`.
pub fn with_rows<T>(
    source: &Bound<PyAny>,
    options: &Options,
    work: impl FnOnce(&dyn Rows) -> PyResult<T>,
) -> PyResult<T> {
    macro_rules! try_matrix_of {
        ($($integer:ty),*) => {$(
            if let Ok(matrix) = source.cast::<PyArray2<$integer>>() {
                let matrix = matrix.try_readonly()?;
                let view = matrix.as_array();
                return work(&Numbers { layout: options.layout(view.ncols())?, view });
            }
        )*};
    }
    try_matrix_of!(u8, i8, u16, i16, u32, i32, u64, i64);
    let (list, convert): (Bound<PyList>, Bound<PyAny>) = source.extract()?;
    let mut items = Vec::with_capacity(list.len());
    for item in list {
        items.push(match item.cast_into::<PyString>() {
            Ok(text) => text.try_into().map_or_else(|error: PyErr| Item::Damaged(error.to_string().into()), Item::Text),
            Err(other) => {
                let converted = convert.call1((other.into_inner(),))?;
                match converted.cast::<Game>() {
                    Ok(game) => Item::Game(Arc::clone(&game.get().0)),
                    Err(_) => Item::Damaged(converted.to_string().into()),
                }
            }
        });
    }
    work(&Items { items, options, is_plain: options.0 == ReadOptions::new() })
}

struct Numbers<'a, T> {
    view: ArrayView2<'a, T>,
    layout: Layout,
}

impl<T: Element + Copy + Into<i128> + TryInto<u8>> Numbers<'_, T> {
    /// A value that is no byte becomes one that is no digit.
    fn byte(value: T) -> u8 {
        value.try_into().unwrap_or(u8::MAX)
    }
}

impl<T: Element + Copy + Into<i128> + TryInto<u8>> Rows for Numbers<'_, T> {
    fn len(&self) -> usize {
        self.view.nrows()
    }

    fn width(&self) -> Option<usize> {
        Some(self.view.ncols())
    }

    fn get(&self, index: usize) -> Result<Row, String> {
        let row = self.view.row(index);
        if self.layout.is_classic() {
            let values = match row.as_slice().and_then(|values| <&[T; 81]>::try_from(values).ok()) {
                Some(contiguous) => contiguous.map(Self::byte),
                None => std::array::from_fn(|cell| Self::byte(row[cell])),
            };
            if let Ok(grid) = ClassicGrid::new(values) {
                return Ok(Row::Classic(grid));
            }
        }
        let clues = game::grid(&self.layout, &Vec::from_iter(row.iter().map(|&value| value.into())))?;
        Ok(Row::Other(Arc::new(Puzzle::new(clues).into())))
    }

    fn answer(&self, index: usize, puzzle: &Record) -> Result<Grid, String> {
        lenient(puzzle.puzzle.layout(), self.view.row(index).iter().map(|&value| Self::byte(value)))
    }
}

fn lenient(layout: &Layout, values: impl Iterator<Item = u8>) -> Result<Grid, String> {
    let values = Vec::from_iter(values.map(|value| if usize::from(value) <= layout.size() { value } else { 0 }));
    Grid::new(layout, &values).map_err(|error| error.to_string())
}

enum Item {
    Text(PyBackedStr),
    Game(Arc<Record>),
    Damaged(Box<str>),
}

struct Items<'a> {
    items: Vec<Item>,
    options: &'a Options,
    is_plain: bool,
}

impl Rows for Items<'_> {
    fn len(&self) -> usize {
        self.items.len()
    }

    fn width(&self) -> Option<usize> {
        None
    }

    fn get(&self, index: usize) -> Result<Row, String> {
        match &self.items[index] {
            Item::Text(text) => {
                match ClassicGrid::from_line(text.as_bytes().trim_ascii_end()).filter(|_| self.is_plain) {
                    Some(grid) => Ok(Row::Classic(grid)),
                    None => match self.options.read(text.as_bytes()) {
                        Ok(record) => Ok(Row::Other(Arc::new(record))),
                        Err(error) if text.trim().contains('\n') => Err(error.to_string()),
                        Err(error) => Err(error.fault().to_string()),
                    },
                }
            }
            Item::Game(record) => Ok(Row::Other(Arc::clone(record))),
            Item::Damaged(cause) => Err(cause.to_string()),
        }
    }

    fn answer(&self, index: usize, puzzle: &Record) -> Result<Grid, String> {
        let layout = puzzle.puzzle.layout();
        match &self.items[index] {
            Item::Text(text) if text.trim().chars().count() == layout.cells().len() => {
                let symbols: Vec<(String, u8)> = layout
                    .digits()
                    .iter()
                    .map(|digit| (puzzle.symbols.symbol(digit).to_string(), digit.get()))
                    .collect();
                let value =
                    |c: char| symbols.iter().find(|(symbol, _)| symbol.chars().eq([c])).map_or(0, |found| found.1);
                lenient(layout, text.trim().chars().map(value))
            }
            _ => {
                let answer = self.get(index)?.record();
                lenient(layout, answer.puzzle.clues().digits().iter().map(|digit| digit.map_or(0, Digit::get)))
            }
        }
    }
}

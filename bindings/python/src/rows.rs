//! The rows of a batch, as threads without the GIL can read them.

use std::sync::Arc;

use ninefold::{ClassicGrid, Grid, Layout, Puzzle, ReadOptions, Record};
use numpy::ndarray::ArrayView2;
use numpy::{Element, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};

use crate::errors::with_room;
use crate::game::{self, Game, Number};
use crate::options::Options;

const NO_ANSWER: &str = "it has no full grid";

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
}

pub trait Rows: Sync {
    fn len(&self) -> usize;

    /// The number of cells in each, if they are numbers.
    fn width(&self) -> Option<usize>;

    /// Adds the row to `grids` if it is a plain classic one, and returns whether it was.
    fn push_classic(&self, index: usize, grids: &mut Vec<ClassicGrid>) -> bool;

    /// Any row, the slow way. The error is the cause.
    fn record(&self, index: usize) -> Result<Arc<Record>, String>;

    fn get(&self, index: usize) -> Result<Row, String> {
        let mut classic = Vec::new();
        if self.push_classic(index, &mut classic) {
            Ok(Row::Classic(classic[0]))
        } else {
            self.record(index).map(Row::Other)
        }
    }

    /// The row as an answer to a puzzle. A cell that holds no digit of its grid counts as a blank.
    fn answer(&self, index: usize, puzzle: &Record) -> Result<Grid, String>;
}

/// Lends `source` to `work`. It is a matrix of numbers, or a list with the function that turns an item other than a
/// string into a `Game`.
pub fn with_rows<T>(
    source: &Bound<PyAny>,
    options: &Options,
    work: impl FnOnce(&dyn Rows) -> PyResult<T>,
) -> PyResult<T> {
    macro_rules! try_matrix_of {
        ($($number:ty),*) => {$(
            if let Ok(matrix) = source.cast::<PyArray2<$number>>() {
                let matrix = matrix.try_readonly()?;
                let view = matrix.as_array();
                return work(&Numbers { layout: options.layout(view.ncols())?, view });
            }
        )*};
    }
    try_matrix_of!(u8, i8, u16, i16, u32, i32, u64, i64, f32, f64);
    let (list, convert): (Bound<PyList>, Bound<PyAny>) = source.extract()?;
    let mut items = with_room(list.len())?;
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

impl<T: Element + Number> Rows for Numbers<'_, T> {
    fn len(&self) -> usize {
        self.view.nrows()
    }

    fn width(&self) -> Option<usize> {
        Some(self.view.ncols())
    }

    fn push_classic(&self, index: usize, grids: &mut Vec<ClassicGrid>) -> bool {
        let (row, mut values) = (self.view.row(index), [0; 81]);
        match row.as_slice() {
            _ if !self.layout.is_classic() => return false,
            Some(contiguous) => values.iter_mut().zip(contiguous).for_each(|(byte, &value)| *byte = value.byte()),
            None => values.iter_mut().zip(row).for_each(|(byte, &value)| *byte = value.byte()),
        }
        ClassicGrid::new(values).map(|grid| grids.push(grid)).is_ok()
    }

    fn record(&self, index: usize) -> Result<Arc<Record>, String> {
        Ok(Arc::new(Puzzle::new(game::grid(&self.layout, &self.view.row(index).to_vec())?).into()))
    }

    fn answer(&self, index: usize, puzzle: &Record) -> Result<Grid, String> {
        lenient(puzzle.puzzle.layout(), self.view.row(index).iter().map(|&value| value.byte()))
    }
}

fn lenient(layout: &Layout, values: impl Iterator<Item = u8>) -> Result<Grid, String> {
    let values = Vec::from_iter(values.map(|value| if usize::from(value) <= layout.size() { value } else { 0 }));
    Grid::new(layout, &values).map_err(|error| error.to_string())
}

/// A space may be a blank in a line of cells, but not between two small letters.
fn is_prose(text: &str) -> bool {
    text.as_bytes().windows(3).any(|three| matches!(three, [b'a'..=b'w', b' ', b'a'..=b'w']))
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

    fn push_classic(&self, index: usize, grids: &mut Vec<ClassicGrid>) -> bool {
        let Item::Text(text) = &self.items[index] else { return false };
        self.is_plain && ClassicGrid::from_line(text.as_bytes().trim_ascii_end()).map(|grid| grids.push(grid)).is_some()
    }

    fn record(&self, index: usize) -> Result<Arc<Record>, String> {
        match &self.items[index] {
            Item::Text(text) => match self.options.read(text.as_bytes()) {
                Ok(record) => Ok(Arc::new(record)),
                Err(error) if text.trim().contains('\n') => Err(error.to_string()),
                Err(error) => Err(error.cause()),
            },
            Item::Game(record) => Ok(Arc::clone(record)),
            Item::Damaged(cause) => Err(cause.to_string()),
        }
    }

    fn answer(&self, index: usize, puzzle: &Record) -> Result<Grid, String> {
        let layout = puzzle.puzzle.layout();
        match &self.items[index] {
            Item::Text(text) if text.trim().chars().count() == layout.cells().len() && !is_prose(text) => {
                let symbols: Vec<(String, u8)> = layout
                    .digits()
                    .iter()
                    .map(|digit| (puzzle.symbols.symbol(digit).to_string(), digit.get()))
                    .collect();
                let value =
                    |c: char| symbols.iter().find(|(symbol, _)| symbol.chars().eq([c])).map_or(0, |found| found.1);
                lenient(layout, text.trim().chars().map(value))
            }
            Item::Text(text) => puzzle.answer_in(text).map_or_else(|| self.partial_answer(index, puzzle), Ok),
            _ => self.as_grid(index, layout),
        }
    }
}

impl Items<'_> {
    fn as_grid(&self, index: usize, layout: &Layout) -> Result<Grid, String> {
        lenient(layout, game::values(self.get(index)?.record().puzzle.clues()).into_iter())
    }

    /// A text with no full grid still scores its cells if it is one grid, and not just the puzzle again.
    fn partial_answer(&self, index: usize, puzzle: &Record) -> Result<Grid, String> {
        let grid = self.as_grid(index, puzzle.puzzle.layout()).map_err(|cause| format!("{NO_ANSWER} ({cause})"))?;
        if grid == *puzzle.puzzle.clues() { Err(format!("{NO_ANSWER}, only the puzzle")) } else { Ok(grid) }
    }
}

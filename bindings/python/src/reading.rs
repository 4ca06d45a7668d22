//! How puzzles are to be read, and the records of a file.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use ninefold::{Layout, ReadError, ReadOptions, Reader, Record};
use pyo3::prelude::*;

use crate::game::Game;
use crate::{UnreadableError, invalid};

#[pyclass(frozen, module = "ninefold._engine")]
pub struct Options(pub ReadOptions);

#[pymethods]
impl Options {
    #[new]
    fn new(
        variants: Vec<String>,
        format: &str,
        symbols: Option<&str>,
        r#box: Option<(usize, usize)>,
        regions: Option<&str>,
    ) -> PyResult<Self> {
        let options = ReadOptions::new().format(format.parse().map_err(invalid)?);
        let mut options =
            variants.iter().try_fold(options, |options, name| options.variant_named(name)).map_err(invalid)?;
        if let Some(symbols) = symbols {
            options = options.symbols(symbols.parse().map_err(invalid)?);
        }
        Ok(Self(match (r#box, regions) {
            (Some(_), Some(_)) => return Err(invalid("a grid has a box or regions: choose one")),
            (Some((rows, columns)), None) => options.boxes(rows, columns),
            (None, Some(map)) => options.regions(map),
            (None, None) => options,
        }))
    }
}

impl Options {
    pub fn read(&self, text: &[u8]) -> Result<Record, ReadError> {
        Reader::with_options(text, self.0.clone()).into_only_record()
    }

    /// The layout of a grid that is given as so many numbers.
    pub fn layout(&self, cells: usize) -> PyResult<Layout> {
        let layout = match cells.isqrt() {
            size if size * size == cells => self.0.layout(size).map_err(|error| error.to_string()),
            _ if cells == Layout::samurai().cells().len() => self
                .read(&vec![b'.'; cells])
                .map(|blank| blank.puzzle.layout().clone())
                .map_err(|error| error.to_string()),
            _ => Err(format!("found {cells} cells, which no square grid or samurai has")),
        };
        layout.map_err(UnreadableError::new_err)
    }
}

/// Yields a `Game` for each puzzle, or else the line of the damage and its cause.
#[pyclass(frozen, module = "ninefold._engine")]
pub struct Records(Mutex<Reader<'static>>);

#[derive(FromPyObject)]
enum Input {
    Content(pyo3::pybacked::PyBackedBytes),
    Path(PathBuf),
}

#[derive(IntoPyObject)]
enum Found {
    Puzzle(Game),
    Damage((Option<u64>, String, bool)),
}

#[pymethods]
impl Records {
    #[new]
    fn new(input: Input, options: &Options) -> PyResult<Self> {
        let input: Box<dyn Read + Send> = match input {
            Input::Content(bytes) => Box::new(Cursor::new(bytes)),
            Input::Path(path) => Box::new(File::open(path)?),
        };
        Ok(Self(Mutex::new(Reader::with_options(input, options.0.clone()))))
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python) -> Option<Found> {
        Some(match py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).next())? {
            Ok(record) => Found::Puzzle(record.into()),
            Err(error) => Found::Damage((error.line(), error.fault().to_string(), error.is_fatal())),
        })
    }
}

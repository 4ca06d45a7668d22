//! The puzzles of a file.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use ninefold::Reader;
use pyo3::prelude::*;

use crate::game::Game;
use crate::options::Options;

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
        Ok(Self(Mutex::new(Reader::with_options(input, options.0.clone().photos()).patient(true))))
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Found>> {
        let found = py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).next());
        let converted = found.map(|found| match found {
            Ok(record) => Game::announced(py, record).map(Found::Puzzle),
            Err(error) => Ok(Found::Damage((error.line(), error.cause(), error.is_fatal()))),
        });
        converted.transpose()
    }
}

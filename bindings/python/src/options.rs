//! How puzzles are to be read.

use ninefold::jobs::ReadSettings;
use ninefold::{Layout, ReadError, ReadOptions, Reader, Record};
use pyo3::prelude::*;

use crate::errors::{invalid, unreadable};
use crate::request::request;

#[pyclass(frozen, module = "ninefold._engine")]
pub struct Options(pub ReadOptions);

#[pymethods]
impl Options {
    /// `settings` has the fields of `ReadSettings`, as JSON.
    #[new]
    fn new(settings: &str) -> PyResult<Self> {
        let settings: ReadSettings = request(settings)?;
        settings.options().map(Self).map_err(invalid)
    }
}

impl Options {
    pub fn read(&self, text: &[u8]) -> Result<Record, ReadError> {
        Reader::with_options(text, self.0.clone().photos()).into_only_record()
    }

    /// The layout of a grid that is given as so many numbers.
    pub fn layout(&self, cells: usize) -> PyResult<Layout> {
        if cells.isqrt().pow(2) == cells {
            self.0.layout(cells.isqrt()).map_err(unreadable)
        } else if cells == Layout::samurai().cells().len() {
            Ok(self.read(&vec![b'.'; cells]).map_err(unreadable)?.puzzle.layout().clone())
        } else {
            Err(unreadable(format_args!("found {cells} cells, which no square grid or samurai has")))
        }
    }
}

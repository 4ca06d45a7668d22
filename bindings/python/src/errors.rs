//! The exceptions that the native part raises.

use std::fmt::Display;

use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;

pyo3::import_exception!(ninefold._errors, UnreadableError);

/// The input is no puzzle.
pub fn unreadable(cause: impl Display) -> PyErr {
    UnreadableError::new_err(cause.to_string())
}

/// An argument has a value that cannot be used.
pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// An empty list with room for so many items. Rust would end the process where Python raises.
pub fn with_room<T>(count: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items
        .try_reserve_exact(count)
        .map_err(|_| PyMemoryError::new_err("there is not enough memory for so many rows"))?;
    Ok(items)
}

//! The exceptions that the native part raises.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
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

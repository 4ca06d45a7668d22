//! The native part of the Python package. The Python beside it turns users' shapes into these calls, and back.

mod batch;
mod datasets;
mod game;
mod generate;
mod one;
mod reading;
mod rows;
mod sharing;
mod table;
mod work;

use pyo3::prelude::*;

pyo3::import_exception!(ninefold._errors, UnreadableError);

/// An argument has a value that cannot be used.
fn invalid(cause: impl std::fmt::Display) -> PyErr {
    pyo3::exceptions::PyValueError::new_err(cause.to_string())
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{
        batch::{count_batch, rate_batch, solve_batch},
        datasets::{canonical_batch, score, shuffle, transcribe},
        game::Game,
        generate::generate,
        one::{Solutions, check, count, explain, hint, rate, solve},
        reading::{Options, Records},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

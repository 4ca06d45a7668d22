//! The native part of the Python package. The Python beside it turns users' shapes into these calls, and back.

mod batch;
mod datasets;
mod errors;
mod game;
mod generate;
mod one;
mod options;
mod records;
mod request;
mod rows;
mod sharing;
mod table;
mod whole;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::{
        batch::{count_batch, explain_batch, rate_batch, solve_batch},
        datasets::{canonical_batch, score, shuffle, transcribe},
        game::Game,
        generate::generate,
        one::{Solutions, run, solve},
        options::Options,
        records::Records,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

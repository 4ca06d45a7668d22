//! The jobs on one puzzle.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};

use ninefold::Budget;
use ninefold::jobs::{self, Fields, SolutionsRequest, SolveRequest};
use pyo3::prelude::*;

use crate::errors::invalid;
use crate::game::{Game, values};
use crate::work::{self, Limits};

/// Runs any job, from its request as JSON to its reply as JSON.
#[pyfunction]
pub fn run(py: Python, job: &str, game: &Game, request: &str, timeout: Option<f64>) -> PyResult<String> {
    let fields: Fields = serde_json::from_str(request).map_err(invalid)?;
    let reply = Limits::new(timeout)?.run_brief(py, |budget| jobs::run_named(job, fields.clone(), &game.0, budget))?;
    Ok(reply.map_err(invalid)?.to_string())
}

/// The job `solve` without the JSON, which would take longer than the solving does.
#[pyfunction]
pub fn solve(py: Python, game: &Game, first: bool, timeout: Option<f64>) -> PyResult<(&'static str, Option<Vec<u8>>)> {
    let mut request = SolveRequest::default();
    request.first = first;
    let outcome = Limits::new(timeout)?.run_brief(py, |budget| request.solver(budget).solve(&*game.0))?;
    Ok((outcome.status(), outcome.solution().map(values)))
}

/// Yields each solution as it is found, on a thread that keeps a little ahead and ends with this object.
#[pyclass(frozen, module = "ninefold._engine")]
pub struct Solutions {
    found: Mutex<Receiver<Vec<u8>>>,
    limits: Limits,
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(game: &Game, limit: u64, timeout: Option<f64>) -> PyResult<Self> {
        let limits = Limits::new(timeout)?;
        let mut request = SolutionsRequest::default();
        request.limit = limit;
        // The time that Python spends between two solutions must not count, so the wait for each is timed instead.
        let budget = Budget::new().cancel(&limits.cancel);
        let record = Arc::clone(&game.0);
        let (sender, found) = mpsc::sync_channel(1024);
        std::thread::Builder::new().spawn(move || {
            request.for_each(&record, &budget, &mut |solution| match sender.send(values(&solution)) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            })
        })?;
        Ok(Self { found: Mutex::new(found), limits })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    /// It is empty if the time ran out.
    fn __next__(&self, py: Python) -> PyResult<Option<Vec<u8>>> {
        let wait = || work::wait(&self.found.lock().unwrap_or_else(PoisonError::into_inner), self.limits.timeout);
        Ok(match py.detach(wait)? {
            Ok(solution) => Some(solution),
            Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
            Err(RecvTimeoutError::Disconnected) => None,
        })
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.limits.cancel.cancel();
    }
}

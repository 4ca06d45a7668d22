//! The jobs on one puzzle.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};

use ninefold::jobs::{self, Fields, SolutionsRequest, SolveRequest};
use ninefold::{Budget, Record};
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
    record: Arc<Record>,
    limit: u64,
    limits: Limits,
    feed: Mutex<Feed>,
}

/// What the thread of one process sends, and how much of that has been taken.
struct Feed {
    process: u32,
    found: Option<Receiver<Vec<u8>>>,
    taken: u64,
}

impl Feed {
    /// A forked child has the channel but not its thread, which may have left the channel locked.
    fn leave_to_its_process(&mut self) {
        std::mem::forget(self.found.take_if(|_| self.process != std::process::id()));
    }
}

impl Solutions {
    /// Solutions come in the same order each time, so a new thread can go on after those that were `taken`.
    fn start(&self, taken: u64) -> PyResult<Receiver<Vec<u8>>> {
        let mut request = SolutionsRequest::default();
        request.limit = self.limit;
        // The time that Python spends between two solutions must not count, so the wait for each is timed instead.
        let (budget, record) = (Budget::new().cancel(&self.limits.cancel), Arc::clone(&self.record));
        let (sender, found) = mpsc::sync_channel(1024);
        let mut seen = 0;
        std::thread::Builder::new().spawn(move || {
            request.for_each(&record, &budget, &mut |solution| {
                seen += 1;
                let is_unwanted = seen > taken && sender.send(values(&solution)).is_err();
                if is_unwanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        })?;
        Ok(found)
    }

    fn wait(&self) -> PyResult<Option<Vec<u8>>> {
        let feed = &mut *self.feed.lock().unwrap_or_else(PoisonError::into_inner);
        feed.leave_to_its_process();
        feed.process = std::process::id();
        let found = match &mut feed.found {
            Some(found) => found,
            none => none.insert(self.start(feed.taken)?),
        };
        Ok(match work::wait(found, self.limits.timeout)?.inspect(|_| feed.taken += 1) {
            Ok(solution) => Some(solution),
            Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
            Err(RecvTimeoutError::Disconnected) => None,
        })
    }
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(game: &Game, limit: u64, timeout: Option<f64>) -> PyResult<Self> {
        let feed = Mutex::new(Feed { process: std::process::id(), found: None, taken: 0 });
        Ok(Self { record: Arc::clone(&game.0), limit, limits: Limits::new(timeout)?, feed })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    /// It is empty if the time ran out.
    fn __next__(&self, py: Python) -> PyResult<Option<Vec<u8>>> {
        py.detach(|| self.wait())
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.limits.cancel.cancel();
        self.feed.get_mut().unwrap_or_else(PoisonError::into_inner).leave_to_its_process();
    }
}

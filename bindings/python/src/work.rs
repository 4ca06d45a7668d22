//! Work without the GIL, which Ctrl-C can still interrupt.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ninefold::{Budget, Cancel, stream};
use pyo3::prelude::*;

use crate::errors::invalid;

/// The longest that a signal waits to be noticed.
const MOMENT: Duration = Duration::from_millis(20);

/// How long the work on one puzzle may go on.
#[derive(Clone)]
pub struct Limits {
    pub timeout: Duration,
    pub cancel: Cancel,
}

impl Limits {
    pub fn new(seconds: Option<f64>) -> PyResult<Self> {
        let timeout = match seconds {
            None => Duration::MAX,
            Some(seconds) if seconds > 0.0 => Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
            Some(seconds) => return Err(invalid(format_args!("timeout is {seconds}, but must be above 0 or None"))),
        };
        Ok(Self { timeout, cancel: Cancel::new() })
    }

    pub fn budget(&self) -> Budget {
        Budget::new().timeout(self.timeout).cancel(&self.cancel)
    }

    /// Runs `work` on another thread, while this one watches for signals.
    pub fn run<T: Send>(&self, py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        py.detach(|| {
            std::thread::scope(|scope| {
                let (alive, ended) = mpsc::channel::<()>();
                let worker = std::thread::Builder::new().spawn_scoped(scope, move || {
                    let _until_the_end = alive;
                    work()
                })?;
                _ = wait(&ended, Duration::MAX).inspect_err(|_| self.cancel.cancel())?;
                Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }

    /// The same, for work that is mostly over before a thread would have started. It gets a moment on this thread
    /// first, and starts over only if it needed all of that.
    pub fn run_brief<T: Send>(&self, py: Python, work: impl Fn(&Budget) -> T + Sync) -> PyResult<T> {
        let started = Instant::now();
        let (result, took) = py.detach(|| (work(&self.budget().timeout_at_most(MOMENT)), started.elapsed()));
        if took < MOMENT || self.timeout <= MOMENT { Ok(result) } else { self.run(py, || work(&self.budget())) }
    }
}

/// Waits for a message, without the GIL. A signal handler that raises ends the wait.
pub fn wait<T>(receiver: &Receiver<T>, timeout: Duration) -> PyResult<Result<T, RecvTimeoutError>> {
    let started = Instant::now();
    loop {
        match receiver.recv_timeout(MOMENT.min(timeout)) {
            Err(RecvTimeoutError::Timeout) if started.elapsed() < timeout => Python::attach(|py| py.check_signals())?,
            ended => return Ok(ended),
        }
    }
}

pub fn threads_or_cores(asked: Option<i64>) -> PyResult<usize> {
    match asked {
        None | Some(0) => Ok(stream::threads_or_cores(0)),
        Some(threads @ 1..=1024) => Ok(threads as usize),
        Some(threads) => Err(invalid(format_args!("threads is {threads}, but must be from 1 to 1024, or None"))),
    }
}

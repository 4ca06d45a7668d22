//! The questions about one puzzle. Answers with many fields cross as JSON, which always has a `status`.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use ninefold::{Count, Hint, NoAnswer, Rating, Technique, Tutor};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::game::{Game, values};
use crate::invalid;
use crate::work::{self, Limits};

fn reply(answer: Result<Value, NoAnswer>) -> String {
    let (status, mut fields) = answer.map_or_else(|why| (why.status(), json!({})), |fields| ("unique", fields));
    fields["status"] = status.into();
    fields.to_string()
}

#[pyfunction]
pub fn solve(py: Python, game: &Game, first: bool, timeout: Option<f64>) -> PyResult<(&'static str, Option<Vec<u8>>)> {
    let outcome = Limits::new(timeout)?.run_brief(py, |limits| limits.solver().first(first).solve(&*game.0))?;
    Ok((outcome.status(), outcome.solution().map(values)))
}

/// How many were found, and whether there are no more; that is unknown if the time ran out.
#[pyfunction]
pub fn count(py: Python, game: &Game, limit: u64, timeout: Option<f64>) -> PyResult<(u64, Option<bool>)> {
    let count = Limits::new(timeout)?.run_brief(py, |limits| limits.solver().count(&*game.0, limit))?;
    Ok((count.found(), (!matches!(count, Count::GaveUp(_))).then_some(matches!(count, Count::Exactly(_)))))
}

#[pyfunction]
pub fn check(py: Python, game: &Game, minimal: bool, timeout: Option<f64>) -> PyResult<String> {
    let (record, notation) = (&*game.0, game.0.notation());
    Limits::new(timeout)?.run_brief(py, |limits| {
        let (checker, puzzle) = (limits.checker(), &record.puzzle);
        let diagnosis = checker.check(puzzle);
        let mut fields = diagnosis.to_json(&notation);
        let redundant = (minimal && diagnosis.outcome.status() == "unique").then(|| checker.redundant_clues(puzzle));
        let mistakes = checker.mistakes(puzzle, record.progress.as_ref(), &diagnosis.outcome).unwrap_or_default();
        fields["status"] = if redundant == Some(None) { "gave-up" } else { diagnosis.outcome.status() }.into();
        fields["clashes"] = diagnosis.clashes.iter().map(|clash| notation.clash(clash)).collect();
        fields["swaps"] = diagnosis.swaps.iter().map(ToString::to_string).collect();
        fields["suspect_constraints"] =
            diagnosis.suspect_constraints.iter().map(|&index| notation.constraint(index)).collect();
        fields["mistakes"] = mistakes.to_json();
        fields["redundant"] =
            redundant.flatten().map(|cells| Vec::from_iter(cells.iter().map(ToString::to_string))).into();
        fields.to_string()
    })
}

fn techniques(only: Option<&str>, without: &[String]) -> PyResult<Vec<Technique>> {
    let mut techniques = only.map_or(Ok(Technique::LADDER.to_vec()), Technique::family).map_err(invalid)?;
    for name in without {
        let family = Technique::family(name).map_err(invalid)?;
        techniques.retain(|technique| !family.contains(technique));
    }
    if techniques.is_empty() { Err(invalid("`without` leaves no technique to look for")) } else { Ok(techniques) }
}

#[pyfunction]
pub fn hint(
    py: Python,
    game: &Game,
    technique: Option<&str>,
    without: Vec<String>,
    all: bool,
    timeout: Option<f64>,
) -> PyResult<String> {
    let (record, techniques) = (&*game.0, techniques(technique, &without)?);
    let ask = if all { Tutor::all_hints } else { Tutor::hint };
    let hint = Limits::new(timeout)?.run_brief(py, |limits| {
        ask(&limits.tutor().techniques(techniques.clone()), &record.puzzle, record.progress.as_ref())
    })?;
    Ok(reply(hint.map(|hint| match hint {
        Hint::Steps(steps) => {
            json!({ "steps": Value::from_iter(steps.iter().map(|step| step.to_json(&record.notation()))) })
        }
        Hint::Mistakes(mistakes) => mistakes.to_json(),
        other => json!({ "finished": other == Hint::Finished }),
    })))
}

#[pyfunction]
pub fn explain(py: Python, game: &Game, without: Vec<String>, timeout: Option<f64>) -> PyResult<String> {
    let (record, techniques, notation) = (&*game.0, techniques(None, &without)?, game.0.notation());
    let explanation = Limits::new(timeout)?.run_brief(py, |limits| {
        limits.tutor().techniques(techniques.clone()).explain(&record.puzzle, record.progress.as_ref())
    })?;
    Ok(reply(explanation.map(|explanation| explanation.to_json(&notation))))
}

pub fn rating(number: f64) -> PyResult<Rating> {
    number.to_string().parse().map_err(invalid)
}

#[pyfunction]
pub fn rate(py: Python, game: &Game, timeout: Option<f64>) -> PyResult<String> {
    let assessment = Limits::new(timeout)?.run_brief(py, |limits| limits.rater().rate(&game.0.puzzle))?;
    Ok(reply(assessment.map(|assessment| assessment.to_json())))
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
        let (limits, record, (sender, found)) = (Limits::new(timeout)?, Arc::clone(&game.0), mpsc::sync_channel(1024));
        // The time that Python spends between two solutions must not count, so the wait for each is timed instead.
        let solver = limits.solver().timeout(Duration::MAX);
        std::thread::Builder::new().spawn(move || {
            solver.for_each_solution(&*record, limit, |solution| {
                sender.send(values(&solution)).map_or(ControlFlow::Break(()), ControlFlow::Continue)
            })
        })?;
        Ok(Self { found: Mutex::new(found), limits })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    /// It is empty if the time ran out.
    fn __next__(&self, py: Python) -> PyResult<Option<Vec<u8>>> {
        let next =
            py.detach(|| work::wait(&self.found.lock().unwrap_or_else(PoisonError::into_inner), self.limits.timeout))?;
        Ok(next.map_or_else(|why| (why == RecvTimeoutError::Timeout).then(Vec::new), Some))
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.limits.cancel.cancel();
    }
}

//! Batches of classic grids, 81 bytes each, which go to the solver with no puzzle built. The caller has made sure that
//! every byte is a digit or 0.

use ninefold::jobs::{CountRequest, SolveRequest};
use ninefold::{ClassicGrid, Solver, Status};
use wasm_bindgen::prelude::*;

use crate::arguments::{budget, invalid, request};

/// A status crosses as its place here.
const STATUSES: [Status; 5] = [Status::Unique, Status::Solved, Status::Multiple, Status::None, Status::GaveUp];

#[wasm_bindgen]
pub fn status_names() -> Vec<String> {
    STATUSES.iter().map(ToString::to_string).collect()
}

fn code(status: Status) -> u8 {
    STATUSES.iter().take_while(|&&known| known != status).count() as u8
}

fn grids(values: &[u8]) -> Result<Vec<ClassicGrid>, JsValue> {
    values.as_chunks().0.iter().map(|&row| ClassicGrid::new(row).map_err(invalid)).collect()
}

/// The status of each grid, and after those their solutions.
#[wasm_bindgen]
pub fn solve_classic(values: &[u8], fields: &str, timeout: Option<f64>) -> Result<Vec<u8>, JsValue> {
    let outcomes = request::<SolveRequest>(fields)?.solver(&budget(timeout)?).solve_batch(&grids(values)?);
    let mut answers = Vec::with_capacity(outcomes.len() + values.len());
    answers.extend(outcomes.iter().map(|outcome| code(Status::of_outcome(outcome))));
    for outcome in &outcomes {
        answers.extend(outcome.solution().map_or(&[0; 81], ClassicGrid::values));
    }
    Ok(answers)
}

/// For each grid its status, its count, and whether that is exact.
#[wasm_bindgen]
pub fn count_classic(values: &[u8], fields: &str, timeout: Option<f64>) -> Result<Vec<f64>, JsValue> {
    let counts = request::<CountRequest>(fields)?.counts(&grids(values)?, &budget(timeout)?);
    let numbers = counts
        .into_iter()
        .flat_map(|count| [code(Status::of_count(count)).into(), count.found() as f64, count.is_exact().into()]);
    Ok(numbers.collect())
}

/// The solution of a plain line that has exactly one. It spares the commonest call the way through JSON.
#[wasm_bindgen]
pub fn solve_proper_line(line: &str) -> Option<String> {
    let outcome = Solver::new().solve(&ClassicGrid::from_line(line.as_bytes())?);
    outcome.solution().filter(|_| Status::of_outcome(&outcome) == Status::Unique).map(ToString::to_string)
}

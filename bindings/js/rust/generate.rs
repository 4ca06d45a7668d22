//! New puzzles, by their indices in a seed's sequence.

use ninefold::GenerateError;
use ninefold::jobs::GenerateRequest;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::arguments::{budget, invalid, request};
use crate::records::definition;

/// A list of the puzzle's own JSON and the job's reply, or nothing if the time ran out.
#[wasm_bindgen]
pub fn generate(fields: &str, rated: bool, timeout: Option<f64>) -> Result<Option<String>, JsValue> {
    let request: GenerateRequest = request(fields)?;
    let generator = request.generator(&budget(timeout)?).map_err(invalid)?;
    match generator.keep_repeats(true).rated(rated).threads(1).generate() {
        Ok(made) => Ok(Some(json!([definition(&made.puzzle.clone().into())?, request.reply(made)]).to_string())),
        Err(GenerateError::GaveUp { .. }) => Ok(None),
        Err(error) => Err(invalid(error)),
    }
}

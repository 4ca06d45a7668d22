//! The routes that differ from their jobs. Each difference was released, and so stays.

use serde_json::Value;

use super::game::Game;
use crate::format::Record;
use crate::jobs::spelling::to_json;
use crate::jobs::{
    CheckRequest, ExplainRequest, Fields, GenerateRequest, HintRequest, Job, PrintRequest, RequestError, from_fields,
};
use crate::model::Budget;

/// A grid full of one digit has thousands of clashes.
const MOST_CLASHES: usize = 100;

pub fn generate_with_game(fields: Fields, budget: &Budget) -> Result<Value, RequestError> {
    let reply = from_fields::<GenerateRequest>(fields)?.run(budget)?;
    let mut json = to_json(&reply);
    if let Some(answer) = reply.answer {
        json["game"] = to_json(&Game::of(&answer.made.puzzle.into())?);
    }
    Ok(json)
}

pub fn check_with_few_clashes(fields: Fields, record: &Record, budget: &Budget) -> Result<Value, RequestError> {
    let mut reply = from_fields::<CheckRequest>(fields)?.run(record, budget)?;
    reply.answer.diagnosis.clashes.truncate(MOST_CLASHES);
    Ok(to_json(&reply))
}

/// Steps are illustrated by default, and switching off every technique is no error.
pub fn illustrated_hint(mut fields: Fields, record: &Record, budget: &Budget) -> Result<Value, RequestError> {
    fields.entry("illustrated").or_insert(true.into());
    let request = HintRequest { allows_no_technique: true, ..from_fields(fields)? };
    Ok(to_json(&request.run(record, budget)?))
}

/// It differs as [`illustrated_hint`] does.
pub fn illustrated_explanation(mut fields: Fields, record: &Record, budget: &Budget) -> Result<Value, RequestError> {
    fields.entry("illustrated").or_insert(true.into());
    let request = ExplainRequest { allows_no_technique: true, ..from_fields(fields)? };
    Ok(to_json(&request.run(record, budget)?))
}

/// A reply always has its file.
pub fn print_or_refuse(fields: Fields, record: &Record, budget: &Budget) -> Result<Value, RequestError> {
    let reply = from_fields::<PrintRequest>(fields)?.run(record, budget)?;
    match reply.status.why_no_answer() {
        Some(why) if reply.answer.is_none() => Err(RequestError::impossible(why)),
        _ => Ok(to_json(&reply)),
    }
}

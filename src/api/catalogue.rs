//! The route `catalogue`: every rule that an editor can offer.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::jobs::{Fields, RequestError, from_fields};
use crate::model::{Constraint, Status, Variant};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CatalogueRequest {}

pub fn respond(fields: Fields) -> Result<Value, RequestError> {
    from_fields::<CatalogueRequest>(fields)?;
    Ok(json!({ "status": Status::Read, "constraints": Constraint::catalogue(), "variants": Variant::ALL }))
}

//! Requests cross from Python as JSON, so a new field of a job needs no code here.

use ninefold::jobs::from_fields;
use pyo3::prelude::*;
use serde::de::DeserializeOwned;

use crate::errors::invalid;

pub fn request<R: DeserializeOwned>(json: &str) -> PyResult<R> {
    from_fields(serde_json::from_str(json).map_err(invalid)?).map_err(invalid)
}

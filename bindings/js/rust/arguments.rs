//! Reading arguments, and the errors that refuse them.

use std::fmt::Display;
use std::time::Duration;

use ninefold::jobs::{ReadSettings, from_fields};
use ninefold::{Budget, ReadOptions};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// An argument has a value that cannot be used.
pub fn invalid(cause: impl Display) -> JsValue {
    js_sys::RangeError::new(&cause.to_string()).into()
}

/// The input is no puzzle. The JavaScript turns this into its `UnreadableError`.
pub fn unreadable(cause: impl Display) -> JsValue {
    js_sys::SyntaxError::new(&cause.to_string()).into()
}

pub fn request<R: DeserializeOwned>(fields: &str) -> Result<R, JsValue> {
    from_fields(serde_json::from_str(fields).map_err(invalid)?).map_err(invalid)
}

pub fn read_options(settings: &str) -> Result<ReadOptions, JsValue> {
    request::<ReadSettings>(settings)?.options().map_err(invalid)
}

pub fn budget(timeout: Option<f64>) -> Result<Budget, JsValue> {
    match timeout {
        None => Ok(Budget::new()),
        Some(seconds) if seconds > 0.0 => {
            Ok(Budget::new().timeout(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
        }
        Some(_) => Err(invalid("in `timeout`: a number of seconds above 0 is needed")),
    }
}

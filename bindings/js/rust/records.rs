//! The puzzles of a file.

use std::io::Cursor;

use ninefold::{Format, Reader};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::arguments::{invalid, read_options};

#[wasm_bindgen]
pub struct Records(Reader<'static>);

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>, settings: &str) -> Result<Self, JsValue> {
        Ok(Self(Reader::with_options(Cursor::new(file), read_options(settings)?).patient(true)))
    }

    /// The JSON of the next puzzle with its `line`, or else the `error` in its place and whether that is `fatal`.
    pub fn take(&mut self) -> Result<Option<String>, JsValue> {
        let json = match self.0.next() {
            None => return Ok(None),
            Some(Err(error)) => json!({ "error": error.to_string(), "fatal": error.is_fatal() }),
            Some(Ok(record)) => {
                let mut json = definition(&record)?;
                json["line"] = record.line.into();
                json
            }
        };
        Ok(Some(json.to_string()))
    }
}

/// The puzzle with all its rules, as ninefold stores it.
pub fn definition(record: &ninefold::Record) -> Result<Value, JsValue> {
    serde_json::from_str(&Format::Json.write(record).map_err(invalid)?).map_err(invalid)
}

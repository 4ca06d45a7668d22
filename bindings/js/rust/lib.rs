//! The WebAssembly part of the JavaScript package, and the engine of the static page. Requests and replies cross as
//! JSON, and batches of classic grids as bytes.

mod arguments;
mod classic;
mod game;
mod generate;
mod records;

use ninefold::Api;
use wasm_bindgen::prelude::*;

/// What `ninefold serve` replies to a request of the page.
#[wasm_bindgen]
pub fn respond(route: &str, request: &str, timeout: Option<f64>) -> Result<String, JsValue> {
    let api = Api::new().budget(arguments::budget(timeout)?);
    Ok(api.respond(route, request.as_bytes()).map_err(arguments::invalid)?.to_string())
}

//! The static page's reader of pictures. It is a module of its own, so that the page can start without it.

use ninefold::Api;
use wasm_bindgen::prelude::*;

/// What `ninefold serve` replies on the route `photo`.
#[wasm_bindgen]
pub fn respond(request: &str) -> Result<String, JsError> {
    Ok(Api::new().respond_to_photo(request.as_bytes())?.to_string())
}

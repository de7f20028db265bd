//! The reader of typed and pasted text.
//!
//! It is a module of its own, since the first screen does not need it, nor its Unicode tables.

use mancala_session::Reply;
use wasm_bindgen::prelude::wasm_bindgen;

/// Serves `list_readings`. Arguments, reply and refusal are JSON text, as in the session's module.
#[wasm_bindgen(js_name = listReadings)]
pub fn list_readings(arguments: &str) -> Result<String, String> {
    mancala_session::list_readings(arguments).map(Reply::into_json).map_err(|it| it.to_string())
}

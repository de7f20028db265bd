//! Decoding a piece of JSON, and encoding a list of pairs.
//!
//! Everything is decoded from text and nothing builds a tree: a second decoder would bring a second
//! copy of each type's code into the web app's first load.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

/// The fields of an object, each still unread.
pub(crate) type Object<'a> = BTreeMap<String, &'a RawValue>;

pub(crate) fn from_text<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| cause(&error))
}

/// One that is left out counts as null, which only an `Option` can be.
pub(crate) fn field<'a, T: Deserialize<'a>>(object: &Object<'a>, name: &str) -> Result<T, String> {
    match object.get(name) {
        Some(value) => from_text(value.get()),
        None => from_text("null").map_err(|_| format!("missing field `{name}`")),
    }
}

/// Without its line and column, which count from the start of the piece and would mislead.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).into()
}

/// Writes pairs as an object. A view needs no map, each kind of which adds to the first load.
pub(crate) fn as_object<S: Serializer>(
    pairs: &[(impl Serialize, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

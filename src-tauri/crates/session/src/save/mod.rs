//! The save: one versioned JSON document, described in docs/save-format.md.

mod document;
mod envelope;
mod recovery;

use document::Parts;
pub(crate) use document::encode;
use envelope::Damage;
pub use recovery::SetAside;
pub(crate) use recovery::{Recovered, recover};
use serde_json::Value;

use crate::Now;
use crate::state::State;

pub(crate) fn export(state: &State) -> String {
    Value::from(encode(state)).to_string()
}

/// Unlike the app's own save, a file to import is taken whole or not at all.
pub(crate) fn import(text: &str, now: Now) -> Result<State, Damage> {
    let parts = Parts::decode(text.as_bytes())?;
    match parts.first_damage() {
        Some(damage) => Err(damage),
        None => Ok(parts.into_state(now)),
    }
}

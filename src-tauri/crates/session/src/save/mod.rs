//! The save: one versioned JSON document, described in docs/save-format.md.

mod envelope;
mod parts;
mod reader;
mod recovery;

use std::collections::BTreeMap;

use envelope::{Damage, FORMAT, VERSION};
use parts::Parts;
pub use recovery::SetAside;
pub(crate) use recovery::{Recovered, recover};
use serde::Serialize;

use crate::Now;
use crate::game::{Game, Mode};
use crate::preferences::Preferences;
use crate::records::Records;
use crate::state::{Finished, State};

#[derive(Serialize)]
struct Document<'a> {
    format: &'static str,
    version: u32,
    mode: Mode,
    games: BTreeMap<Mode, &'a Game>,
    records: &'a Records,
    recent: &'a [Finished],
    preferences: &'a Preferences,
}

/// The text of the save, which is also that of an export.
pub(crate) fn encode(state: &State) -> String {
    let document = Document {
        format: FORMAT,
        version: VERSION,
        mode: state.mode,
        games: state.games().collect(),
        records: &state.records,
        recent: &state.recent,
        preferences: &state.preferences,
    };
    serde_json::to_string(&document).expect("every key of the document is text")
}

/// Unlike the app's own save, a file to import is taken whole or not at all.
pub(crate) fn import(text: &str, now: Now) -> Result<State, Damage> {
    let mut parts = Parts::decode(text.as_bytes())?;
    match parts.first_damage.take() {
        Some(damage) => Err(damage),
        None => Ok(parts.into_state(now)),
    }
}

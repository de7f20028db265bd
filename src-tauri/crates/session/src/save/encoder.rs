//! Writing the document. Nearly all of an old save is history, which most moves leave as it was.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::envelope::{FORMAT, VERSION};
use crate::game::{Game, Mode};
use crate::preferences::Preferences;
use crate::records::Records;
use crate::state::{Finished, State};

const INFALLIBLE: &str = "every key of the document is text";

/// What changes often comes first, so that a host can leave the rest of a stored save in place.
#[derive(Serialize)]
struct Document<'a> {
    format: &'static str,
    version: u32,
    mode: Mode,
    games: BTreeMap<Mode, &'a Game>,
    preferences: &'a Preferences,
    records: &'a RawValue,
    recent: &'a RawValue,
}

#[derive(Debug, Default)]
pub(crate) struct Encoder {
    records: Remembered<Records>,
    recent: Remembered<Vec<Finished>>,
}

impl Encoder {
    /// The text of the save, which is also that of an export.
    pub fn encode(&mut self, state: &State) -> String {
        let document = Document {
            format: FORMAT,
            version: VERSION,
            mode: state.mode,
            games: state.games().collect(),
            preferences: &state.preferences,
            records: self.records.encode(&state.records),
            recent: self.recent.encode(&state.recent),
        };
        serde_json::to_string(&document).expect(INFALLIBLE)
    }
}

/// The value that was encoded last, with its JSON.
#[derive(Debug, Default)]
struct Remembered<T>(Option<(T, Box<RawValue>)>);

impl<T: Clone + PartialEq + Serialize> Remembered<T> {
    fn encode(&mut self, value: &T) -> &RawValue {
        self.0.take_if(|(last, _)| last != value);
        &self.0.get_or_insert_with(|| (value.clone(), to_raw_value(value).expect(INFALLIBLE))).1
    }
}

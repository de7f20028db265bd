//! Writing and reading the whole document.

use serde::Serialize;

use super::envelope::{Document, FORMAT};
use super::migrations::VERSION;
use super::{envelope, migrations};
use crate::failure::Failure;
use crate::now::Now;
use crate::part::Part;
use crate::part::cached::Cached;
use crate::part::reader::Reader;
use crate::state::State;

/// What could be read of a document.
pub(super) struct Decoded {
    pub state: State,
    pub first_damage: Option<Failure>,
    /// Some damaged entry had no spare.
    pub has_lost: bool,
}

/// The text of the save.
pub(crate) fn encode(state: &State) -> String {
    #[derive(Serialize)]
    struct Versioned<'a> {
        format: &'static str,
        version: u32,
        #[serde(flatten)]
        state: &'a State,
    }
    serde_json::to_string(&Versioned { format: FORMAT, version: VERSION, state })
        .expect("every key of the document is text")
}

/// The same, without the data that an import replaced: that belongs to this device.
pub(crate) fn export(state: &State) -> String {
    encode(&State { imported: Cached::default(), ..state.clone() })
}

/// Unlike the app's own save, a file to import is taken whole or not at all.
pub(crate) fn import(text: &str, now: Now) -> Result<State, Failure> {
    envelope::check_size(text)?;
    let Decoded { state, first_damage, .. } = decode(&envelope::open(text.as_bytes())?, None);
    first_damage.map_or_else(|| Ok(state.with_a_game(now)), Err)
}

/// A damaged part is taken from `spare`, or else starts afresh.
pub(super) fn decode(document: &Document, spare: Option<&State>) -> Decoded {
    let mut reader = Reader::default();
    let mut state: State =
        Part::read(&mut reader, Reader::root(document.json), spare).unwrap_or_default();
    migrations::bring_up_to_date(&mut state, document.version);
    Decoded { state, first_damage: reader.first_damage, has_lost: reader.has_lost }
}

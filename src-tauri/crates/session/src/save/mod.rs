//! The save: one versioned JSON document, described in docs/save-format.md.

mod cached;
mod envelope;
mod migrations;
pub(crate) mod parts;
mod reader;
mod recovery;

pub(crate) use cached::Cached;
pub(crate) use envelope::Damage;
use envelope::{Document, FORMAT};
#[cfg(test)]
pub(crate) use envelope::{MAX_BYTES, OPENING};
use migrations::VERSION;
use parts::Part;
use reader::Reader;
pub use recovery::SetAside;
pub(crate) use recovery::{Recovered, recover};
use serde::Serialize;

use crate::Now;
use crate::state::State;

/// What could be read of a document.
struct Decoded {
    state: State,
    first_damage: Option<Damage>,
    /// Some damaged entry had no spare.
    has_lost: bool,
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
pub(crate) fn import(text: &str, now: Now) -> Result<State, Damage> {
    envelope::check_size(text)?;
    let Decoded { state, first_damage, .. } = decode(&envelope::open(text.as_bytes())?, None);
    first_damage.map_or_else(|| Ok(state.with_a_game(now)), Err)
}

/// A damaged part is taken from `spare`, or else starts afresh.
fn decode(document: &Document, spare: Option<&State>) -> Decoded {
    let mut reader = Reader::default();
    let mut state =
        State::read(&mut reader, Reader::root(document.json), spare).unwrap_or_default();
    migrations::bring_up_to_date(&mut state, document.version);
    Decoded { state, first_damage: reader.first_damage, has_lost: reader.has_lost }
}

//! Binding a confirmation to what it was asked about.

use std::hash::{DefaultHasher, Hasher};

use serde::{Deserialize, Serialize};

use crate::failure::Failure;

/// Stands for a game, or for the records, as the player saw them. A command that is given one as
/// `replacing` is refused if what it would erase has changed since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Stamp(String);

impl Stamp {
    pub fn of(contents: &impl Serialize) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(&serde_json::to_vec(contents).unwrap_or_default());
        Self(hasher.finish().to_string())
    }

    /// A caller that names no stamp takes what it finds.
    pub fn check(seen: Option<Self>, current: impl FnOnce() -> Self) -> Result<(), Failure> {
        seen.is_none_or(|seen| seen == current()).then_some(()).ok_or(Failure::ChangedSinceAsked)
    }
}

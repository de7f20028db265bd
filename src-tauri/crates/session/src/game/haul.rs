//! What the end of a game has won.

use serde::{Deserialize, Serialize};

/// Each opponent has these three to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// Only what the player did not have before.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Haul {
    pub medals: Vec<Medal>,
    /// The game's fair start was held.
    pub fair_start: bool,
}

impl Haul {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

//! The games that two people at one device play one after another. It is no record: it ends with
//! a long break, or with other names.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Sitting {
    /// The bottom player's, then the top's.
    pub wins: [u16; 2],
    pub draws: u16,
    /// When its latest game ended, in minutes since 1970.
    pub last_end: u32,
}

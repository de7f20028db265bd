//! The way back from an import.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::part::{SavedValue, date_damage};
use crate::stamp::Stamp;

/// The last import. Undoing it swaps the data in use for `other`, so nothing played since is lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LastImport {
    pub date: NaiveDate,
    pub undone: bool,
    /// An export of what the import replaced or, once it is undone, of what the undo did.
    pub other: String,
    /// The data as the import left it, until that is undone.
    pub fresh: Option<Stamp>,
    /// The games by link that came with the data in use, as they were then.
    pub brought: Vec<Stamp>,
}

impl SavedValue for LastImport {
    fn damage(&self) -> Option<&'static str> {
        date_damage(&self.date)
    }
}

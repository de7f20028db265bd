//! The modes, and what each allows.

use serde::{Deserialize, Serialize};

use crate::part::SavedValue;

/// Each mode keeps a game of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, strum::VariantArray))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Mode {
    #[default]
    Classic,
    Quick,
    TwoPlayers,
    Daily,
    /// Against a person elsewhere. It has several games, of which one is its own.
    ByLink,
    Custom,
    /// Played on from a review or the analysis board.
    Practice,
    Avalanche,
    Oware,
    Mangala,
    AvalancheTwoPlayers,
    OwareTwoPlayers,
    MangalaTwoPlayers,
}

impl SavedValue for Mode {
    const REQUIRED: bool = true;
}

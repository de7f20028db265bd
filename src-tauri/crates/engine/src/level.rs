//! How strongly the computer plays.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// How strongly the computer plays. A weaker level compares as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum Level {
    /// Walks its stones toward its store, takes an obvious extra turn, and never looks ahead.
    Beginner,
    /// Looks two turns ahead and often overlooks captures.
    Easy,
    /// Looks two turns ahead and sometimes overlooks captures.
    Casual,
    /// Looks three turns ahead and never overlooks captures.
    Steady,
    /// A fair fight for a keen player.
    Medium,
    /// Looks far ahead.
    Hard,
    /// Plays a proven best move wherever it can, and from Classic's start always.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const LADDER: &[Self] = Self::VARIANTS;
}

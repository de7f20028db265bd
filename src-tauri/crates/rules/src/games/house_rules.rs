//! Kalah's house rules.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What a sowing that goes all the way round does at the pit that it emptied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum LapRule {
    /// Pass over it.
    Skip,
    /// Sow it like any other pit.
    Refill,
}

/// What a last stone does in an empty pit of the mover's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum CaptureRule {
    /// It is banked with the stones opposite, if there are any.
    Standard,
    /// It is banked even with none opposite.
    Empty,
    /// It stays.
    None,
}

impl CaptureRule {
    pub(crate) const fn takes(self, stones_opposite: u8) -> bool {
        match self {
            Self::Standard => stones_opposite > 0,
            Self::Empty => true,
            Self::None => false,
        }
    }
}

/// Whether a move can lift more than one pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum SowingRule {
    /// One lift a move.
    Single,
    /// A last stone that lands on others lifts them all, and the sowing goes on.
    Relay,
}

/// A choice of each house rule, written `lap,capture,sowing`. Any combination is playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct HouseRules {
    /// At the emptied pit.
    pub lap: LapRule,
    /// In an empty pit.
    pub capture: CaptureRule,
    /// In a pit with stones.
    pub sowing: SowingRule,
}

impl HouseRules {
    /// Classic's.
    pub const USUAL: Self =
        Self { lap: LapRule::Skip, capture: CaptureRule::Standard, sowing: SowingRule::Single };

    /// Every combination, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        LapRule::VARIANTS.iter().flat_map(|&lap| {
            CaptureRule::VARIANTS.iter().flat_map(move |&capture| {
                SowingRule::VARIANTS.iter().map(move |&sowing| Self { lap, capture, sowing })
            })
        })
    }
}

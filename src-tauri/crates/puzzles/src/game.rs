//! The games that have puzzles.

use mancala_rules::Rules;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::Theme;

/// Each has a set of its own, on Classic's board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(Display, VariantArray)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum PuzzleGame {
    /// Under the usual rules. One line alone wins, or holds the draw.
    #[default]
    Kalah,
    /// Likewise.
    Mangala,
    /// One line alone forces a win, or so many stones, within its turns.
    Oware,
    /// One turn is to store the most that it can.
    Avalanche,
}

impl PuzzleGame {
    /// Every game, Kalah first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// What its puzzles are played by.
    pub fn rules(self) -> Rules {
        match self {
            Self::Kalah => Rules::CLASSIC,
            Self::Mangala => Rules::Mangala,
            Self::Oware => Rules::Oware,
            Self::Avalanche => Rules::AVALANCHE,
        }
    }

    /// Its puzzles, a line each, easiest first.
    pub fn set(self) -> &'static str {
        match self {
            Self::Kalah => crate::SET,
            Self::Mangala => include_str!("../data/mangala.txt"),
            Self::Oware => include_str!("../data/oware.txt"),
            Self::Avalanche => include_str!("../data/avalanche.txt"),
        }
    }

    /// The themes that its puzzles can have, the plainest first.
    pub fn themes(self) -> &'static [Theme] {
        use Theme::*;
        match self {
            Self::Kalah => &[Capture, Chain, Defence, Setup, Lap, Sweep],
            Self::Mangala => &[Capture, Chain, Defence, Setup, Emptying],
            Self::Oware => &[Capture, Setup],
            Self::Avalanche => &[Chain],
        }
    }

    /// What its puzzles' ids begin with.
    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Self::Kalah => "",
            Self::Mangala => "m",
            Self::Oware => "o",
            Self::Avalanche => "v",
        }
    }
}

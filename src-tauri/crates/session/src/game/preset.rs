//! The games that have a name. Choosing a game, records and links all read the one table here.

use mancala_rules::{Line, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use super::fair::fair_starts;
use super::mode::Mode;
use super::random::Random;

/// Its id is saved, as a key of the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(strum::IntoStaticStr, strum::VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub(crate) enum Preset {
    Classic,
    Quick,
    StandardKalah,
    Avalanche,
    /// Classic, from any of the fair starts.
    Fair,
    Oware,
    Mangala,
}

pub(crate) struct PresetRow {
    pub pits: u8,
    pub stones: u8,
    pub rules: Rules,
    /// What a link calls its first start. Any others have the bytes that follow.
    pub link_byte: u8,
    /// The mode in which it is played against the computer, with records.
    pub against_computer: Option<Mode>,
    pub two_players: Option<Mode>,
}

impl Preset {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub const fn row(self) -> PresetRow {
        use Mode::*;
        let (pits, stones, rules, link_byte, against_computer, two_players) = match self {
            Self::Classic => (6, 4, Rules::CLASSIC, 0, Some(Classic), Some(TwoPlayers)),
            Self::Quick => (4, 3, Rules::CLASSIC, 1, Some(Quick), None),
            Self::StandardKalah => (6, 4, Rules::STANDARD_KALAH, 64, None, None),
            Self::Avalanche => {
                (6, 4, Rules::AVALANCHE, 2, Some(Avalanche), Some(AvalancheTwoPlayers))
            }
            Self::Fair => (6, 4, Rules::CLASSIC, 3, None, None),
            Self::Oware => (6, 4, Rules::Oware, 65, Some(Oware), Some(OwareTwoPlayers)),
            Self::Mangala => (6, 4, Rules::Mangala, 66, Some(Mangala), Some(MangalaTwoPlayers)),
        };
        PresetRow { pits, stones, rules, link_byte, against_computer, two_players }
    }

    /// The one that `mode` plays against the computer.
    pub fn recorded_in(mode: Mode) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.row().against_computer == Some(mode))
    }

    /// The one that `mode` plays between two people.
    pub fn for_two_in(mode: Mode) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.row().two_players == Some(mode))
    }

    /// The one that `line` is a game of, whoever moves first in it.
    pub fn of(line: &Line) -> Option<Self> {
        let start = line.first_movers_start();
        Self::ALL.iter().copied().find(|preset| preset.starts().contains(&start))
    }

    /// Each with the bottom side to move.
    pub fn starts(self) -> Vec<Line> {
        let PresetRow { pits, stones, rules, .. } = self.row();
        let starts = match self {
            Self::Fair => fair_starts().collect(),
            _ => Vec::from_iter(Position::start(pits, stones)),
        };
        starts.into_iter().map(|start| Line::new(start, rules)).collect()
    }

    /// One of its starts, which `seed` draws if there are several.
    pub fn deal(self, first: Side, seed: u64) -> Line {
        let mut starts = self.starts();
        let start = starts.swap_remove(Random::new(seed).below(starts.len()));
        if first == Side::Top { start.turned() } else { start }
    }

    /// Every start that a link can name, with its byte there.
    pub fn link_starts() -> impl Iterator<Item = (u8, Line)> {
        Self::ALL.iter().flat_map(|preset| (preset.row().link_byte..).zip(preset.starts()))
    }
}

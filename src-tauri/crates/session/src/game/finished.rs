//! A finished game, kept for review.

use chrono::NaiveDate;
use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use super::players::{bottom, is_bottom, opponent_as_level};
use super::{AidsUsed, Game, GameMoves, Mode, Names, Opponent};
use crate::save::parts::{Whole, date_flaw};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finished {
    pub mode: Mode,
    #[serde(rename = "level", with = "opponent_as_level", default)]
    pub opponent: Opponent,
    #[serde(default = "bottom", skip_serializing_if = "is_bottom")]
    pub your_side: Side,
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    pub names: Names,
    pub dealt: NaiveDate,
    pub line: GameMoves,
    #[serde(default, skip_serializing_if = "AidsUsed::is_none")]
    pub help: AidsUsed,
    /// A later end of a game whose first was undone. Only that one counted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub again: bool,
}

impl Finished {
    /// How many of the newest are kept when another game ends.
    pub const MOST_KEPT: usize = 50;

    pub fn new(mode: Mode, game: Game) -> Self {
        let Game { opponent, your_side, names, dealt, line, help, finishes, .. } = game;
        Self { mode, opponent, your_side, names, dealt, line, help, again: finishes > 1 }
    }

    pub fn your_margin(&self) -> i32 {
        self.line.end().margin(self.your_side)
    }
}

impl Whole for Finished {
    const REQUIRED: bool = true;

    fn flaw(&self) -> Option<&'static str> {
        date_flaw(&self.dealt).or(self.line.end().turn().map(|_| "it is not a finished game"))
    }
}

//! The finished games that are kept for review.

use chrono::NaiveDate;
use mancala_rules::{Line, Side};
use serde::{Deserialize, Serialize};

use crate::game::mode::Mode;
use crate::game::players::{Names, Opponent, bottom, is_bottom, opponent_as_level};
use crate::game::{AidsUsed, Game};
use crate::part::{SavedValue, date_damage};

/// How many of the newest are kept when another game ends.
pub(crate) const MOST_KEPT: usize = 50;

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
    pub line: Line,
    #[serde(default, skip_serializing_if = "AidsUsed::is_none")]
    pub help: AidsUsed,
    /// A later end of a game whose first was undone. Only that one counted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub again: bool,
}

impl Finished {
    pub fn new(mode: Mode, game: Game) -> Self {
        let Game { opponent, your_side, names, dealt, line, help, finishes, .. } = game;
        Self { mode, opponent, your_side, names, dealt, line, help, again: finishes > 1 }
    }

    /// Adds it as the newest. A later end that repeats a kept one adds nothing.
    pub fn keep_in(self, recent: &mut Vec<Self>) {
        if !self.again || !recent.iter().any(|it| (it.mode, &it.line) == (self.mode, &self.line)) {
            recent.push(self);
            recent.drain(..recent.len().saturating_sub(MOST_KEPT));
        }
    }

    pub fn your_margin(&self) -> i32 {
        self.line.end().margin(self.your_side)
    }
}

impl SavedValue for Finished {
    const REQUIRED: bool = true;

    fn damage(&self) -> Option<&'static str> {
        date_damage(&self.dealt).or(self.line.end().turn().map(|_| "it is not a finished game"))
    }
}

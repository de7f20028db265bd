//! One game: its moves, its opponent, and what may be taken back.

mod custom;
mod daily;
pub(crate) mod deal;
pub(crate) mod fair;
mod finished;
mod mode;
mod moves;
mod players;
mod random;

use chrono::NaiveDate;
pub(crate) use custom::Custom;
#[cfg(test)]
pub(crate) use custom::{CUSTOM_PITS, CUSTOM_STONES};
pub(crate) use daily::{FIRST_DATE, daily_number};
pub use daily::{daily_position, daily_target_task};
pub(crate) use deal::Setup;
pub(crate) use finished::Finished;
use mancala_rules::{Position, Side};
pub(crate) use mode::Mode;
pub(crate) use moves::{GameMoves, GameText};
#[cfg(test)]
pub(crate) use players::MAX_NAME_CHARS;
pub(crate) use players::{Name, Names, Opponent};
use players::{bottom, is_bottom, opponent_as_level};
pub(crate) use random::Random;
use serde::{Deserialize, Serialize};

use crate::by_link::{Correspondence, LinkStatus};
use crate::coach::Promise;
use crate::protocol::stamp::Stamp;
use crate::save::parts::{Whole, date_flaw};

/// The help that a player has had in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct AidsUsed {
    pub undo: bool,
    pub hint: bool,
}

impl AidsUsed {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Game {
    pub line: GameMoves,
    #[serde(rename = "level", with = "opponent_as_level", default)]
    pub opponent: Opponent,
    /// Between two people here, Player 1's.
    #[serde(default = "bottom", skip_serializing_if = "is_bottom")]
    pub your_side: Side,
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    pub names: Names,
    #[serde(with = "seed_as_text")]
    pub seed: u64,
    /// For a daily game, the date of its board.
    pub dealt: NaiveDate,
    /// The day on which an earlier date's daily game was last picked from the archive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picked: Option<NaiveDate>,
    /// Whether a daily game was dealt too long after its date to count toward a streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// Whether a custom game's start was drawn at random.
    #[serde(default)]
    pub random_start: bool,
    #[serde(default)]
    pub help: AidsUsed,
    /// How often it has ended since the records were reset. Only the first time counts as a win, loss or draw.
    pub finishes: u32,
    /// Whether its latest end set a best margin.
    #[serde(default)]
    pub set_best: bool,
    /// The capture that a hint last announced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub promise: Option<Promise>,
    /// Only in a game by link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<Correspondence>,
}

impl Game {
    pub fn position(&self) -> Position {
        self.line.end()
    }

    pub fn first(&self) -> Side {
        self.line.start().turn().unwrap_or(Side::Bottom)
    }

    pub fn is_over(&self) -> bool {
        self.position().turn().is_none()
    }

    /// Whether it is the board of `today`, or one that the player picked today.
    pub fn is_for(&self, today: NaiveDate) -> bool {
        self.dealt == today || self.picked == Some(today)
    }

    pub fn your_margin(&self) -> i32 {
        self.position().margin(self.your_side)
    }

    /// Whether a person at this device sows for `side`.
    pub fn is_played_here(&self, side: Side) -> bool {
        let is_seated = self.link_status() != Some(LinkStatus::Unseated);
        is_seated && side == self.your_side || self.opponent == Opponent::Here
    }

    pub fn is_computers_turn(&self) -> bool {
        self.opponent.level().is_some() && self.position().turn() == Some(!self.your_side)
    }

    /// Whether leaving would throw away a person's moves. The computer's opening is no loss.
    pub fn is_under_way(&self) -> bool {
        match self.link_status() {
            Some(status) => status != LinkStatus::Over,
            None => !self.is_over() && self.last_sown_here().is_some(),
        }
    }

    /// The game up to the last sowing by a person here.
    pub fn line_played_here(&self) -> GameMoves {
        let mut line = self.line.clone();
        line.truncate(self.last_sown_here().map_or(0, |index| index + 1));
        line
    }

    /// Changes with whatever a person does in this game, and with its end, but not while the
    /// computer merely answers.
    pub fn stamp(&self, mode: Mode) -> Stamp {
        Stamp::of(&(mode, self.opponent, self.line_played_here(), self.is_over()))
    }

    /// Where the last turn by a person here began, if it can be taken back now.
    pub fn undo_point(&self) -> Option<usize> {
        if let Some(link) = &self.link {
            return Some(link.settled()).filter(|&settled| settled < self.line.moves().len());
        }
        let last_sown = self.last_sown_here().filter(|_| !self.is_computers_turn())?;
        let turn_start = self.line.turn_start(last_sown);
        let mid_turn = last_sown + 1 == self.line.moves().len() && !self.is_over();
        let first_turn = !self.movers().take(turn_start).any(|side| self.is_played_here(side));
        // After the computer's opening, undo waits until the person has finished a turn.
        let waits = turn_start > 0 && first_turn && mid_turn;
        (!waits).then_some(turn_start)
    }

    fn last_sown_here(&self) -> Option<usize> {
        let sown_here = self.movers().enumerate().filter(|&(_, side)| self.is_played_here(side));
        sown_here.last().map(|(index, _)| index)
    }

    fn movers(&self) -> impl Iterator<Item = Side> {
        self.line.positions()[..self.line.moves().len()].iter().filter_map(Position::turn)
    }
}

impl Whole for Game {
    const REQUIRED: bool = true;

    fn flaw(&self) -> Option<&'static str> {
        let has_no_start = self.line.start().turn().is_none();
        date_flaw(&self.dealt).or(has_no_start.then_some("it is over before it begins"))
    }
}

/// JSON numbers lose the low bits of a `u64` in JavaScript.
mod seed_as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| D::Error::custom("the seed is not a whole number"))
    }
}

//! The records in full. They are asked for apart from the view, which must stay small.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use mancala_engine::Level;
use mancala_rules::{LineText, Side};
use serde::Serialize;

use super::recent::Finished;
use super::shelf::Shelf;
use super::tallies::Tallies;
use crate::features::daily::days::Day;
use crate::game::AidsUsed;
use crate::game::board_view::Ending;
use crate::game::fair::number_in_challenge;
use crate::game::mode::Mode;
use crate::game::players::Players;
use crate::game::preset::Preset;
use crate::game::tally::Tally;
use crate::stamp::Stamp;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RecordBook {
    shelf: Shelf,
    /// Each level with a finished game.
    played: BTreeMap<Preset, BTreeMap<Level, Tally>>,
    daily: Tally,
    days: BTreeMap<NaiveDate, Day>,
    /// Newest first.
    recent: Vec<RecentGame>,
    /// Give this as `replacing` to `reset_records`.
    stamp: Stamp,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RecentGame {
    mode: Mode,
    #[serde(flatten)]
    players: Players,
    dealt: NaiveDate,
    line: LineText,
    /// Bottom, then top.
    score: [u8; 2],
    #[serde(flatten)]
    ending: Ending,
    help: AidsUsed,
    /// A later end of a game that had counted already.
    again: bool,
    /// In the last challenge, the number of its start.
    fair_start: Option<u8>,
}

impl RecordBook {
    pub fn new(tallies: &Tallies, recent: &[Finished], stars: u32, stamp: Stamp) -> Self {
        Self {
            shelf: Shelf::new(tallies, stars),
            played: tallies.presets.0.clone(),
            daily: tallies.daily.tally,
            days: tallies.daily.days.clone(),
            recent: recent.iter().rev().cloned().map(RecentGame::from).collect(),
            stamp,
        }
    }
}

impl From<Finished> for RecentGame {
    fn from(game: Finished) -> Self {
        let Finished { mode, opponent, your_side, names, dealt, line, help, again } = game;
        let score = [Side::Bottom, Side::Top].map(|side| line.end().store(side));
        Self {
            mode,
            fair_start: number_in_challenge(mode, opponent.level(), line.start()),
            players: Players { opponent, your_side, names },
            dealt,
            score,
            ending: Ending::of(&line.end()),
            line: line.into(),
            help,
            again,
        }
    }
}

//! A game as the UI lists it.

use chrono::NaiveDate;
use mancala_rules::Side;
use serde::Serialize;

use crate::game::Game;
use crate::game::fair::challenge_number;
use crate::game::mode::Mode;
use crate::game::players::Players;
use crate::stamp::Stamp;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameSummary {
    mode: Mode,
    #[serde(flatten)]
    players: Players,
    first: Side,
    /// In the last challenge, the number of its start.
    fair_start: Option<u8>,
    dealt: NaiveDate,
    /// Begun and unfinished: ask before replacing it.
    under_way: bool,
    /// Give this as `replacing` to a command that deals in its place.
    stamp: Stamp,
}

impl GameSummary {
    pub fn new(mode: Mode, game: &Game) -> Self {
        Self {
            mode,
            players: Players {
                opponent: game.opponent,
                your_side: game.your_side,
                names: game.shown_names(),
            },
            first: game.first(),
            fair_start: challenge_number(mode, game),
            dealt: game.dealt,
            under_way: game.is_under_way(),
            stamp: game.stamp(mode),
        }
    }
}

//! The choices behind a new game, in the modes that have any.

use mancala_engine::Level;
use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use super::Game;
use super::custom::Custom;
use super::fair::{FAIR_STARTS, challenge_number};
use super::mode::Mode;
use super::preset::Preset;
use crate::failure::Failure;
use crate::now::Now;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(crate) struct Setup {
    pub mode: Mode,
    /// Against the computer.
    pub level: Option<Level>,
    /// The bottom side, unless it is given.
    pub first: Option<Side>,
    /// For Custom, in place of the other two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom: Option<Custom>,
    /// For Classic against Master, with you first: the number of a fair start to play from.
    pub fair_start: Option<u8>,
}

impl Setup {
    pub fn against(mode: Mode, level: Level, first: Side) -> Self {
        Self { mode, level: Some(level), first: Some(first), custom: None, fair_start: None }
    }

    /// A game of the last challenge.
    pub fn challenge(number: u8) -> Self {
        Self {
            fair_start: Some(number),
            ..Self::against(Mode::Classic, Level::Master, Side::Bottom)
        }
    }

    /// What a mode that has a setup first opens with.
    pub fn first_game(mode: Mode, now: Now) -> Game {
        let usual = Self {
            custom: Some(Custom::default()),
            ..Self::against(mode, Level::Easy, Side::Bottom)
        };
        usual
            .deal(now)
            .unwrap_or_else(|failure| panic!("the usual choices deal no game: {failure}"))
    }

    pub fn deal(self, now: Now) -> Result<Game, Failure> {
        if let Some(number) = self.fair_start {
            let mut starts = FAIR_STARTS.zip(Preset::Fair.starts());
            let game = starts.find(|it| it.0 == number).map(|it| Game::new(it.1, self.level, now));
            let game = game.filter(|game| challenge_number(self.mode, game).is_some());
            return game.ok_or(Failure::bad_request("that is no game of the last challenge"));
        }
        let missing = |choice| Failure::bad_request(choice);
        let (preset, level) = match (Preset::recorded_in(self.mode), Preset::for_two_in(self.mode))
        {
            (Some(preset), _) => {
                (preset, Some(self.level.ok_or(missing("missing field `level`"))?))
            }
            (_, Some(preset)) => (preset, None),
            _ if self.mode == Mode::Custom => {
                return self.custom.ok_or(missing("missing field `custom`"))?.deal(now);
            }
            _ => return Err(Failure::bad_request("that mode is begun by a command of its own")),
        };
        let first = self.first.filter(|_| level.is_some() && preset != Preset::Quick);
        Ok(Game::new(preset.deal(first.unwrap_or(Side::Bottom), now.seed()), level, now))
    }
}

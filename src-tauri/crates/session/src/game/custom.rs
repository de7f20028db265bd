//! The choices of a custom game, and the board that they deal.

use std::ops::RangeInclusive;

use mancala_engine::Level;
use mancala_rules::{Line, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use super::Game;
use super::facts::Facts;
use super::preset::{Preset, PresetRow};
use super::random::Random;
use crate::failure::Failure;
use crate::now::Now;

pub(crate) const CUSTOM_PITS: RangeInclusive<u8> = 3..=7;
pub(crate) const CUSTOM_STONES: RangeInclusive<u8> = 1..=8;
pub(crate) const MOST_HEAD_START: u8 = 12;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Custom {
    rules: Rules,
    pits: u8,
    stones: u8,
    random_start: bool,
    /// Only on Classic's board, under the usual rules, and not with `random_start`.
    #[serde(default)]
    fair_start: bool,
    /// The stones that begin in each store, the bottom's first. Not with `fair_start`.
    #[serde(default)]
    head_start: [u8; 2],
    /// Absent against a friend.
    level: Option<Level>,
    first: Side,
}

impl Default for Custom {
    fn default() -> Self {
        Self {
            rules: Rules::STANDARD_KALAH,
            pits: 6,
            stones: 4,
            random_start: false,
            fair_start: false,
            head_start: [0; 2],
            level: Some(Level::Easy),
            first: Side::Bottom,
        }
    }
}

impl Custom {
    /// The choices that dealt `game`.
    pub fn of(game: &Game) -> Self {
        let start = game.line.start();
        let fair_start = Preset::of(&game.line) == Some(Preset::Fair);
        Self {
            rules: game.line.rules(),
            pits: start.pits(),
            stones: if fair_start {
                Preset::Fair.row().stones
            } else {
                start.stones_in_play() / 2 / start.pits()
            },
            random_start: game.facts == Facts::RandomStart,
            fair_start,
            // The stones in a fair start's stores are part of that start.
            head_start: [Side::Bottom, Side::Top]
                .map(|side| if fair_start { 0 } else { start.store(side) }),
            level: game.opponent.level(),
            first: game.first(),
        }
    }

    /// Whether each deal draws another start.
    pub fn is_drawn(self) -> bool {
        self.random_start || self.fair_start
    }

    /// Between two people, Player 1 moves first.
    pub fn deal(self, now: Now) -> Result<Game, Failure> {
        let first = if self.level.is_some() { self.first } else { Side::Bottom };
        Self { first, ..self }.deal_again(now)
    }

    pub fn deal_again(self, now: Now) -> Result<Game, Failure> {
        if !CUSTOM_PITS.contains(&self.pits) || !CUSTOM_STONES.contains(&self.stones) {
            let cause = "a custom board has 3 to 7 pits a side and 1 to 8 stones a pit";
            return Err(Failure::bad_request(cause));
        }
        let most = if self.fair_start { 0 } else { MOST_HEAD_START };
        if self.head_start.iter().any(|&stones| stones > most) {
            let cause = "a head start is of up to 12 stones, and not from a fair start";
            return Err(Failure::bad_request(cause));
        }
        let (seed, first) = (now.seed(), self.first);
        let line =
            if self.fair_start { self.fair(seed, first)? } else { self.mirrored(seed, first)? };
        let facts = if self.random_start { Facts::RandomStart } else { Facts::None };
        Ok(Game { facts, ..Game::new(line, self.level, now) })
    }

    fn fair(self, seed: u64, first: Side) -> Result<Line, Failure> {
        let PresetRow { rules, pits, stones, .. } = Preset::Fair.row();
        if (self.rules, self.pits, self.stones) != (rules, pits, stones) || self.random_start {
            return Err(Failure::bad_request("a fair start needs Classic's board and rules"));
        }
        Ok(Preset::Fair.deal(first, seed))
    }

    fn mirrored(self, seed: u64, first: Side) -> Result<Line, Failure> {
        let mut row = vec![self.stones; self.pits.into()];
        if self.random_start {
            // No pit starts empty, unless that would leave nothing to scatter.
            let least = u8::from(self.stones > 1);
            row.fill(least);
            let mut random = Random::new(seed);
            for _ in 0..(self.stones - least) * self.pits {
                row[random.below(self.pits.into())] += 1;
            }
        }
        Ok(Line::new(
            Position::new([&row, &row], self.head_start, Some(first), self.rules)?,
            self.rules,
        ))
    }
}

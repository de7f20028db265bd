//! Wins, losses, draws and best margins.

use std::cmp::Ordering;
use std::iter::successors;

use chrono::NaiveDate;
use mancala_engine::Level;
use serde::{Deserialize, Serialize};

use crate::game::{AidsUsed, Game, Mode};
use crate::save::parts::{Whole, parts};
use crate::sorted_map::SortedMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tally {
    wins: u32,
    losses: u32,
    draws: u32,
    /// The largest winning margin.
    best: Option<i8>,
    #[serde(default, skip_serializing_if = "AidsUsed::is_none")]
    #[cfg_attr(test, ts(as = "Option<AidsUsed>", optional))]
    best_help: AidsUsed,
}

impl Whole for Tally {
    const REQUIRED: bool = true;
}

impl Tally {
    pub fn wins(&self) -> u32 {
        self.wins
    }

    pub fn games(&self) -> u32 {
        self.wins.saturating_add(self.losses).saturating_add(self.draws)
    }

    /// Returns whether `margin` is a new best.
    fn add(&mut self, margin: i8, first_end: bool, help: AidsUsed) -> bool {
        if first_end {
            let count = match margin.cmp(&0) {
                Ordering::Greater => &mut self.wins,
                Ordering::Less => &mut self.losses,
                Ordering::Equal => &mut self.draws,
            };
            *count = count.saturating_add(1);
        }
        let is_best = margin > self.best.unwrap_or(0);
        if is_best || self.best == Some(margin) && help.is_none() {
            (self.best, self.best_help) = (Some(margin), help);
        }
        is_best
    }
}

/// The finished tries at one date's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Day {
    tries: u32,
    first: i8,
    pub best: i8,
    #[serde(default, skip_serializing_if = "AidsUsed::is_none")]
    #[cfg_attr(test, ts(as = "Option<AidsUsed>", optional))]
    first_help: AidsUsed,
    #[serde(default, skip_serializing_if = "AidsUsed::is_none")]
    #[cfg_attr(test, ts(as = "Option<AidsUsed>", optional))]
    best_help: AidsUsed,
    /// The try that bettered `first`. Version 1 did not keep it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    best_try: Option<u32>,
    /// Whether every try was dealt too late to count toward a streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    late: bool,
}

impl Whole for Day {
    const REQUIRED: bool = true;
}

parts! {
    struct DailyRecords {
        tally: Tally,
        days: SortedMap<NaiveDate, Day>,
    }
}

impl DailyRecords {
    /// The longest run of dates that still lives: the date after its last can be played in time.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let run = |last| back_from(last).take_while(|date| self.counts(date)).count();
        back_from(today).take(3).map(run).max().unwrap_or(0)
    }

    /// Yesterday, if a streak ends unless its board is played today.
    pub fn streak_saver(&self, today: NaiveDate) -> Option<NaiveDate> {
        let yesterday = today.pred_opt()?;
        (!self.counts(&yesterday) && self.counts(&yesterday.pred_opt()?)).then_some(yesterday)
    }

    fn counts(&self, date: &NaiveDate) -> bool {
        self.days.get(date).is_some_and(|day| !day.late)
    }

    fn add(&mut self, game: &Game, margin: i8, first_end: bool) -> bool {
        let help = game.help;
        self.tally.add(margin, first_end, help);
        let Some(day) = self.days.get_mut(&game.dealt) else {
            if first_end {
                let day = Day {
                    tries: 1,
                    first: margin,
                    best: margin,
                    first_help: help,
                    best_help: help,
                    best_try: None,
                    late: game.late,
                };
                self.days.insert(game.dealt, day);
            }
            return false;
        };
        day.tries = day.tries.saturating_add(first_end.into());
        day.late &= game.late;
        let is_best = margin > day.best;
        if is_best || margin == day.best && help.is_none() && !day.best_help.is_none() {
            (day.best, day.best_help, day.best_try) = (margin, help, Some(day.tries));
        }
        is_best
    }
}

fn back_from(date: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    successors(Some(date), NaiveDate::pred_opt)
}

pub(crate) type LevelRecords = SortedMap<Level, Tally>;

parts! {
    struct Records {
        classic: LevelRecords,
        quick: LevelRecords,
        daily: DailyRecords,
    }
}

impl Records {
    /// Enters a game that has just ended, its `finishes` already counting this end. Returns
    /// whether it beat a best margin.
    pub fn add(&mut self, mode: Mode, game: &Game) -> bool {
        // A board holds at most 120 stones, so a margin fits.
        let margin = game.your_margin() as i8;
        let first_end = game.finishes == 1;
        match (mode, game.opponent.level()) {
            (Mode::Classic, Some(level)) => {
                self.classic.entry(level).or_default().add(margin, first_end, game.help)
            }
            (Mode::Quick, Some(level)) => {
                self.quick.entry(level).or_default().add(margin, first_end, game.help)
            }
            (Mode::Daily, _) => self.daily.add(game, margin, first_end),
            _ => false,
        }
    }

    /// The tally that such a game counts in, if it counts at all.
    pub fn tally(&self, mode: Mode, level: Option<Level>) -> Option<Tally> {
        let by_level = match mode {
            Mode::Classic => &self.classic,
            Mode::Quick => &self.quick,
            Mode::Daily => return Some(self.daily.tally),
            Mode::TwoPlayers | Mode::ByLink | Mode::Custom | Mode::Practice => return None,
        };
        Some(by_level.get(&level?).copied().unwrap_or_default())
    }

    pub fn games(&self) -> u32 {
        let tallies = self.classic.values().chain(self.quick.values()).chain([&self.daily.tally]);
        tallies.map(Tally::games).fold(0, u32::saturating_add)
    }
}

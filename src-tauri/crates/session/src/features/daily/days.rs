//! Daily's records: how each date went, and the streak.

use std::collections::BTreeMap;
use std::iter::successors;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::game::tally::Tally;
use crate::game::{AidsUsed, Game};
use crate::part::{SavedValue, parts};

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

impl SavedValue for Day {
    const REQUIRED: bool = true;
}

parts! {
    struct DailyRecords {
        tally: Tally,
        days: BTreeMap<NaiveDate, Day>,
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

    pub fn add(&mut self, game: &Game, margin: i8, first_end: bool) -> bool {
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
                    late: game.facts.is_late(),
                };
                self.days.insert(game.dealt, day);
            }
            return false;
        };
        day.tries = day.tries.saturating_add(first_end.into());
        day.late &= game.facts.is_late();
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

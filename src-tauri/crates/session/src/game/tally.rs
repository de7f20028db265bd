//! Wins, losses, draws and the best margin.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::AidsUsed;
use crate::part::SavedValue;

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

impl SavedValue for Tally {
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
    pub fn add(&mut self, margin: i8, first_end: bool, help: AidsUsed) -> bool {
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

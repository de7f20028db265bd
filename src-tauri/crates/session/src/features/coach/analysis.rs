//! What each pit of a position is worth.

use mancala_engine::Answer;
use mancala_rules::{Pit, Position, Rules};
use serde::Serialize;

use crate::game::advice::MarginView;

/// Margins differ in steps of two, and one step between estimates can be rounding alone.
const LEAST_ESTIMATED_GAP: i32 = 4;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PitMargin {
    pit: Pit,
    verdict: MarginView,
}

/// What each legal pit is worth to the side to move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Analysis {
    pits: Vec<PitMargin>,
    pub(super) best: Pit,
    /// The position's own value, which is exact only if every pit's is.
    pub(super) verdict: MarginView,
}

impl Analysis {
    pub fn new(position: &Position, rules: Rules, answer: &Answer) -> Self {
        let pits: Vec<PitMargin> = position
            .legal_pits(rules)
            .filter_map(|pit| Some(PitMargin { pit, verdict: answer.margin(pit)?.into() }))
            .collect();
        let best = answer.best();
        let margin = answer.margin(best).map_or(0, |margin| margin.stones());
        let exact =
            position.legal_pits(rules).all(|pit| answer.margin(pit).is_some_and(|m| m.is_exact()));
        Self { pits, best, verdict: MarginView { margin, exact } }
    }

    /// Whether a pit that is `gap` stones behind another can be called worse.
    pub(super) fn tells_apart(&self, gap: i32) -> bool {
        gap >= if self.verdict.exact { 1 } else { LEAST_ESTIMATED_GAP }
    }

    pub(super) fn margin_after(&self, pit: Pit) -> Option<MarginView> {
        self.pits.iter().find(|entry| entry.pit == pit).map(|entry| entry.verdict)
    }
}

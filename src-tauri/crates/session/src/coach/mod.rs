//! The engine's answers, turned into advice.

mod attempt;
mod hint;
mod reason;
mod refutation;
mod review;
mod threats;

pub(crate) use attempt::Attempt;
pub(crate) use hint::{Hint, Promise};
use mancala_engine::{Answer, Margin};
use mancala_rules::{Pit, Position, Rules};
pub(crate) use review::{Review, ReviewView};
use serde::{Deserialize, Serialize};

/// Margins differ in steps of two, and one step between estimates can be rounding alone.
const LEAST_ESTIMATED_GAP: i32 = 4;

/// A final margin under best play by both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MarginView {
    margin: i32,
    /// Proven; otherwise an estimate.
    exact: bool,
}

impl MarginView {
    pub fn unproven(self) -> Self {
        Self { exact: false, ..self }
    }
}

impl From<Margin> for MarginView {
    fn from(margin: Margin) -> Self {
        Self { margin: margin.stones(), exact: margin.is_exact() }
    }
}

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
    best: Pit,
    /// The position's own value, which is exact only if every pit's is.
    verdict: MarginView,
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
    fn tells_apart(&self, gap: i32) -> bool {
        gap >= if self.verdict.exact { 1 } else { LEAST_ESTIMATED_GAP }
    }

    fn margin_after(&self, pit: Pit) -> Option<MarginView> {
        self.pits.iter().find(|entry| entry.pit == pit).map(|entry| entry.verdict)
    }
}

//! The answer to a position: every sowing of its best turn.

use mancala_engine::Answer;
use mancala_rules::{Line, Pit, Position, Rules, Side};
use serde::Serialize;

use crate::failure::Failure;
use crate::game::advice::{AdvisedLine, MarginView};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BestTurnView {
    /// The pits of the side to move, in order.
    pits: Vec<Pit>,
    /// How many of them have been sown.
    sown: usize,
    /// What the whole turn adds to that side's store.
    stored: u8,
    /// For that side. It is exact only if every sowing is proven best.
    verdict: MarginView,
    /// Who holds more than half of the stones after it.
    decided_for: Option<Side>,
}

/// The turn that `answer` begins with.
pub(super) fn best_turn_in(
    start: Position,
    rules: Rules,
    answer: &Answer,
) -> Result<AdvisedLine, Failure> {
    let mut line = Line::new(start, rules);
    let mut pits = answer.best_line().iter();
    while line.end().turn() == start.turn() {
        line.sow(*pits.next().ok_or(Failure::Stopped)?)?;
    }
    let verdict = MarginView::from(answer.margin(answer.best()).ok_or(Failure::Stopped)?);
    let is_proven = answer.proven_sowings() >= line.moves().len();
    Ok(AdvisedLine { line, verdict: if is_proven { verdict } else { verdict.unproven() } })
}

impl BestTurnView {
    /// `None` unless the turn goes on from the end of `shown`, whose earlier moves may make it a repeat.
    pub fn new(turn: &AdvisedLine, shown: Line) -> Option<Self> {
        let (line, mover, left) = (&turn.line, shown.end().turn()?, turn.left_from(shown.end())?);
        let end = shown.after(left).ok()?.end();
        Some(Self {
            pits: line.moves().to_vec(),
            sown: line.moves().len() - left.len(),
            stored: end.store(mover) - line.start().store(mover),
            verdict: turn.verdict,
            decided_for: end.majority(),
        })
    }
}

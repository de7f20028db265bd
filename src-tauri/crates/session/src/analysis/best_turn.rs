//! The answer to a position: every sowing of its best turn.

use mancala_engine::Answer;
use mancala_rules::{Pit, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::Failure;
use crate::coach::MarginView;
use crate::game::GameMoves;

/// It is saved with its board, since another search might go on from its middle with other pits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestTurn {
    line: GameMoves,
    verdict: MarginView,
}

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

impl BestTurn {
    pub fn new(start: Position, rules: Rules, answer: &Answer) -> Result<Self, Failure> {
        let mut line = GameMoves::new(start, rules);
        let mut pits = answer.best_line().iter();
        while line.end().turn() == start.turn() {
            line.sow(*pits.next().ok_or(Failure::Stopped)?)?;
        }
        let verdict = MarginView::from(answer.margin(answer.best()).ok_or(Failure::Stopped)?);
        let is_proven = answer.proven_sowings() >= line.moves().len();
        Ok(Self { line, verdict: if is_proven { verdict } else { verdict.unproven() } })
    }

    /// `None` unless the turn goes on from `position`.
    pub fn next_pit(&self, position: Position) -> Option<Pit> {
        Some(self.line.moves()[self.sown_by(position)?])
    }

    /// `None` unless the turn goes on from `position`.
    pub fn view(&self, position: Position) -> Option<BestTurnView> {
        let (sown, mover) = (self.sown_by(position)?, position.turn()?);
        let stored = self.line.end().store(mover) - self.line.start().store(mover);
        let pits = self.line.moves().to_vec();
        let decided_for = self.line.end().majority();
        Some(BestTurnView { pits, sown, stored, verdict: self.verdict, decided_for })
    }

    fn sown_by(&self, position: Position) -> Option<usize> {
        self.line.positions()[..self.line.moves().len()].iter().position(|&it| it == position)
    }
}

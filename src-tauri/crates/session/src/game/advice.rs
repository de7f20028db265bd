//! What the engine has said about a game.

use mancala_engine::Margin;
use mancala_rules::{Line, Pit, Position};
use serde::{Deserialize, Serialize};

/// A final margin under best play by both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MarginView {
    pub margin: i32,
    /// Proven; otherwise an estimate.
    pub exact: bool,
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

/// Sowings that a player was advised to make. They are saved, since another search might go on
/// from their middle with other pits, as good or better, and never do what was announced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AdvisedLine {
    pub line: Line,
    pub verdict: MarginView,
}

impl AdvisedLine {
    /// The pits that are still to be sown, if it goes on from `position`.
    pub fn left_from(&self, position: Position) -> Option<&[Pit]> {
        let ply = self.line.positions().iter().position(|&it| it == position)?;
        Some(&self.line.moves()[ply..]).filter(|left| !left.is_empty())
    }
}

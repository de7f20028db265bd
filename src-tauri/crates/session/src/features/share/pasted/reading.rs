//! One game that a text may mean.

use mancala_rules::Line;

use super::counts::CountOrder;
use super::moves::Numbering;

#[derive(Clone)]
pub(super) struct Reading {
    pub game: Line,
    /// Of the moves that were read outside a link.
    pub numbering: Option<Numbering>,
    pub order: Option<CountOrder>,
    /// The places of its tokens.
    pub used: Vec<usize>,
}

impl Reading {
    pub fn of(game: Line, used: Vec<usize>) -> Self {
        Self { game, numbering: None, order: None, used }
    }
}

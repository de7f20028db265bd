//! What the engine has found.

use mancala_rules::Pit;
use serde::{Deserialize, Serialize};

use crate::ROW;

/// The final margin for the side to move, stores included, under best play by both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Margin {
    stones: i32,
    exact: bool,
}

impl Margin {
    pub(crate) const fn new(stones: i32, exact: bool) -> Self {
        Self { stones, exact }
    }

    /// The mover's final store minus the other's.
    pub const fn stones(self) -> i32 {
        self.stones
    }

    /// Whether it is proven, and not an estimate. Advice is exact only if its pit is proven best.
    pub const fn is_exact(self) -> bool {
        self.exact
    }
}

/// The best answer so far to a [`Task`](crate::Task).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    line: Vec<Pit>,
    proven_sowings: usize,
    margins: [Option<Margin>; ROW],
}

impl Answer {
    /// `line` holds indices of pits, and at least one.
    pub(crate) fn new(line: &[u8], proven_sowings: usize, margins: [Option<Margin>; ROW]) -> Self {
        let line = line.iter().filter_map(|index| Pit::new(index + 1)).collect();
        Self { line, proven_sowings, margins }
    }

    /// The pit to sow.
    pub fn best(&self) -> Pit {
        self.line[0]
    }

    /// The margin after `pit`, or `None` if it is empty or was not examined.
    ///
    /// An analysis has one for every pit that can be sown, and advice for its best pit.
    pub fn margin(&self, pit: Pit) -> Option<Margin> {
        self.margins[pit.index()]
    }

    /// The expected sowings by both sides, starting with [`best`](Self::best).
    ///
    /// For advice and analysis it runs to the end of the opponent's reply, or of the game.
    pub fn best_line(&self) -> &[Pit] {
        &self.line
    }

    /// How many of [`best_line`](Self::best_line)'s first sowings are proven best play. The rest
    /// are guesses, even when the margin is exact.
    pub fn proven_sowings(&self) -> usize {
        self.proven_sowings
    }
}

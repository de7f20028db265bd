//! A line laid out for stepping through: on the analysis board, in a review or in the tutorial.

use mancala_rules::Event;
use serde::Serialize;

use super::BoardView;
use crate::game::{GameMoves, GameText};
use crate::share::{link, pasted};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Replay {
    line: GameText,
    /// The start, then the board after each move.
    boards: Vec<BoardView>,
    /// Those of each move.
    events: Vec<Vec<Event>>,
    /// The line as text to share.
    text: String,
    /// The line as a link, from its `?` on.
    query: String,
}

impl Replay {
    pub fn of(line: GameMoves) -> Self {
        let sowings = line.positions().iter().zip(line.moves());
        let sown = sowings.filter_map(|(before, &pit)| before.sowing(pit, line.rules()).ok());
        Self {
            boards: (0..line.positions().len()).map(|ply| BoardView::new(&line, ply)).collect(),
            events: sown.map(|sowing| sowing.events).collect(),
            text: pasted::write(&line),
            query: link::query(&line),
            line: line.into(),
        }
    }
}

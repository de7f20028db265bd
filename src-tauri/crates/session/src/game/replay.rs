//! A line laid out for stepping through: on the analysis board, in a review or in the tutorial.

use mancala_rules::{Event, Line, LineText};
use serde::Serialize;

use super::board_view::BoardView;
use super::written::{query_of, text_of};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Replay {
    line: LineText,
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
    pub fn of(line: Line) -> Self {
        Self {
            boards: (0..line.positions().len()).map(|ply| BoardView::new(&line, ply)).collect(),
            events: line.sowings().map(|sowing| sowing.events).collect(),
            text: text_of(&line),
            query: query_of(&line),
            line: line.into(),
        }
    }

    /// What follows the first `ply` moves, as a line of its own. It ends as the whole one does.
    pub fn onward(line: Line, ply: usize) -> Self {
        let start = Line::new(line.positions()[ply], line.rules());
        let rest = start.clone().after(&line.moves()[ply..]).unwrap_or(start);
        let Self { boards, events, .. } = Self::of(line).starting_at(ply);
        Self { boards, events, text: text_of(&rest), query: query_of(&rest), line: rest.into() }
    }

    /// Without the boards and events of its first `ply` moves, which its `line` keeps.
    pub fn starting_at(mut self, ply: usize) -> Self {
        self.boards.drain(..ply);
        self.events.drain(..ply);
        self
    }
}

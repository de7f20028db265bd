//! What the UI draws of the analysis board.

use mancala_rules::{Rules, Side};
use serde::Serialize;

use super::best_turn::BestTurnView;
use super::boards::{AnalysisBoards, KEPT_BOARDS};
use super::editor::{Caret, EditedPosition};
use crate::game::board_view::BoardView;
use crate::game::replay::Replay;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct AnalysisView {
    /// Give this to `change_analysis`.
    id: u32,
    /// The game or its side line, whole.
    study: Replay,
    /// How many of its moves lead to the position that is shown.
    ply: usize,
    has_side_line: bool,
    on_side_line: bool,
    /// The side that is shown its best turn. With none, ask `analyse` about each pit.
    solving_for: Option<Side>,
    /// Once `best_turn` has found it, and for as long as it is followed.
    best_turn: Option<BestTurnView>,
    editor: EditorView,
    /// The other boards, newest first.
    earlier: Vec<EarlierBoard>,
    /// How many boards are kept, this one included.
    kept: usize,
    /// Classic's start stands in for a game in progress that may not be analysed.
    withheld: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct EditorView {
    open: bool,
    /// It began on an empty board, and there is no game behind it.
    is_draft: bool,
    /// It differs from the position that is shown.
    changed: bool,
    position: EditedPosition,
    notation: String,
    stores_are_sown: bool,
    caret: Caret,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EarlierBoard {
    id: u32,
    /// As it was left.
    board: BoardView,
    /// Its counts, in place of those of `board`, if it is only a position being entered.
    draft: Option<EditedPosition>,
    moves: usize,
    rules: Rules,
}

impl AnalysisView {
    /// `None` until a board has been opened.
    pub fn new(all: &AnalysisBoards, withheld: bool) -> Option<Self> {
        let (board, earlier) = all.boards.split_last()?;
        let position = board.in_editor().bounded();
        let earlier = earlier.iter().rev().map(|board| EarlierBoard {
            id: board.id,
            board: BoardView::new(board.line(), board.ply()).without_moves(),
            draft: board.is_draft.then(|| board.in_editor().bounded()),
            moves: board.line().moves().len(),
            rules: board.game.rules(),
        });
        Some(Self {
            id: board.id,
            study: Replay::of(board.line().clone()),
            ply: board.ply(),
            has_side_line: board.side_line.is_some(),
            on_side_line: board.is_on_side_line(),
            solving_for: board.solving_for,
            best_turn: board.answer(),
            editor: EditorView {
                open: board.editing,
                is_draft: board.is_draft,
                caret: board.caret,
                changed: board.edited.is_some(),
                notation: position.notation(),
                stores_are_sown: position.rules.sows_stores(),
                position,
            },
            earlier: earlier.collect(),
            kept: KEPT_BOARDS,
            withheld,
        })
    }
}

//! The analysis board, and the earlier boards that opening another has set aside.

use mancala_rules::{Line, Side};
use serde::Deserialize;

use super::board::AnalysisBoard;
use super::editor::{Caret, EditedPosition};
use crate::failure::{Failure, pit_numbered};
use crate::part::{SavedValue, parts};

pub(super) const KEPT_BOARDS: usize = 20;

/// What a player can do on the analysis board.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum AnalysisChange {
    /// Only brings the board to the front.
    Show,
    /// Shows the position after this many moves.
    GoTo(usize),
    Previous,
    /// One sowing on: of the best turn if that is shown, or else of the line.
    Next,
    Sow(u8),
    /// From the side line back to the game, or the other way.
    SwitchLine,
    /// Shows this side its best turns or, with none, what each pit is worth.
    SolveFor(Option<Side>),
    /// Opens the editor on its unfinished position, or else on the one that is shown.
    OpenEditor,
    Edit {
        position: EditedPosition,
        caret: Caret,
    },
    /// Closes the editor, and keeps its position for later.
    LeaveEditor,
    CancelEditor,
    /// Solves the edited position, on a new board unless it is unchanged.
    FinishEditor,
}

parts! {
    struct AnalysisBoards {
        /// The newest board is on the screen, and is to be there again after a restart.
        open: bool,
        /// Oldest first.
        boards: Vec<AnalysisBoard>,
    }
}

impl SavedValue for bool {}

impl SavedValue for AnalysisBoard {}

impl AnalysisBoards {
    pub fn is_open(&self) -> bool {
        self.open && !self.boards.is_empty()
    }

    /// Whether the newest board holds anything that the game in progress does not.
    pub fn has_work(&self) -> bool {
        self.boards.last().is_some_and(|board| board.is_work)
    }

    /// Shows the newest board again, if it was left open or has work.
    pub fn resume(&mut self) -> bool {
        self.open = self.is_open() || self.has_work();
        self.open
    }

    /// Shows `game`, on the board that already has it or else on a new one.
    pub fn open(&mut self, game: Line, is_work: bool) {
        let id = self.new_id();
        let known = self.boards.iter().position(|board| board.game == game && !board.is_draft);
        let mut board =
            known.map_or_else(|| AnalysisBoard::new(id, game), |index| self.boards.remove(index));
        board.is_work |= is_work;
        board.show_whole_game();
        self.put_in_front(board);
    }

    /// Shows an empty board like the start of `game`, for a position to be entered on. Gives its id.
    pub fn open_draft(&mut self, game: Line) -> u32 {
        let id = self.new_id();
        let mut board = AnalysisBoard::new(id, game);
        board.is_draft = true;
        self.put_in_front(board);
        id
    }

    pub fn close(&mut self) {
        self.boards.pop_if(|board| board.is_draft && !board.is_work);
        self.open = false;
    }

    /// A board is named by its `id`, since another tab may have opened a newer one.
    pub fn board(&mut self, id: u32) -> Result<&mut AnalysisBoard, Failure> {
        let index = self.index_of(id)?;
        Ok(&mut self.boards[index])
    }

    pub fn change(&mut self, id: u32, change: AnalysisChange) -> Result<(), Failure> {
        // Another tab may have put the board away. An edit holds the whole position, and needs none.
        if let (AnalysisChange::Edit { position, .. }, Err(_)) = (&change, self.index_of(id)) {
            let id = self.open_draft(position.any_start()?);
            return self.change(id, change);
        }
        let index = self.index_of(id)?;
        let board = &mut self.boards[index];
        let mut set_up = None;
        match change {
            AnalysisChange::Show => {}
            AnalysisChange::GoTo(ply) => board.go_to(ply),
            AnalysisChange::Previous => board.go_to(board.ply().saturating_sub(1)),
            AnalysisChange::Next => board.step_on()?,
            AnalysisChange::Sow(pit) => board.sow(pit_numbered(pit.into())?)?,
            AnalysisChange::SwitchLine => board.switch_line(),
            AnalysisChange::SolveFor(side) => board.solving_for = side,
            AnalysisChange::OpenEditor => {
                let caret = board.edited.map_or(Caret::default(), |_| board.caret);
                board.edit(board.in_editor(), caret);
            }
            AnalysisChange::Edit { position, caret } => board.edit(position, caret),
            AnalysisChange::LeaveEditor => board.editing = false,
            AnalysisChange::CancelEditor => board.drop_edits(),
            AnalysisChange::FinishEditor => {
                if board.edited.is_some() || board.is_draft {
                    set_up = Some(board.in_editor().game()?);
                } else {
                    board.solving_for = Some(Side::Bottom);
                }
                board.drop_edits();
            }
        }
        let board = self.boards.remove(index);
        self.put_in_front(board);
        if let Some(game) = set_up {
            self.open(game, true);
            if let Some(board) = self.boards.last_mut() {
                board.go_to(0);
                board.solving_for = Some(Side::Bottom);
            }
        }
        Ok(())
    }

    fn index_of(&self, id: u32) -> Result<usize, Failure> {
        self.boards.iter().position(|board| board.id == id).ok_or(Failure::StaleRevision)
    }

    fn new_id(&self) -> u32 {
        self.boards.iter().map(|board| board.id).max().map_or(0, |id| id.wrapping_add(1))
    }

    fn put_in_front(&mut self, board: AnalysisBoard) {
        self.boards.retain(|board| board.is_work);
        self.boards.push(board);
        self.boards.drain(..self.boards.len().saturating_sub(KEPT_BOARDS));
        self.open = true;
    }
}

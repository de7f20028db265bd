//! One game under analysis, with a side line and a position being edited.

use mancala_rules::{Line, MoveError, Pit, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use super::best_turn::BestTurnView;
use super::editor::{Caret, EditedPosition};
use crate::game::advice::AdvisedLine;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AnalysisBoard {
    pub id: u32,
    pub game: Line,
    /// It was opened as a bare position, so that sowing at its end adds to the game.
    grows: bool,
    /// It is more than an untouched copy of the game in progress.
    pub is_work: bool,
    /// From the start, through the move where it leaves `game`.
    pub side_line: Option<Line>,
    on_side_line: bool,
    ply: usize,
    /// Absent while the editor has changed nothing.
    pub edited: Option<EditedPosition>,
    pub editing: bool,
    #[serde(default)]
    pub caret: Caret,
    /// It is only a position being entered on an empty board, of the size and rules of `game`.
    #[serde(default)]
    pub is_draft: bool,
    /// The side that is shown its best turn. With none, each pit's margin is shown.
    pub solving_for: Option<Side>,
    pub best_turn: Option<AdvisedLine>,
}

impl AnalysisBoard {
    pub fn new(id: u32, game: Line) -> Self {
        Self {
            id,
            grows: game.moves().is_empty(),
            game,
            is_work: false,
            side_line: None,
            on_side_line: false,
            ply: 0,
            edited: None,
            editing: false,
            caret: Caret::default(),
            is_draft: false,
            solving_for: None,
            best_turn: None,
        }
    }

    pub fn is_on_side_line(&self) -> bool {
        self.on_side_line && self.side_line.is_some()
    }

    /// The line that is being stepped through.
    pub fn line(&self) -> &Line {
        self.side_line.as_ref().filter(|_| self.on_side_line).unwrap_or(&self.game)
    }

    pub fn ply(&self) -> usize {
        self.ply.min(self.line().moves().len())
    }

    /// The one that is shown.
    pub fn position(&self) -> Position {
        self.line().positions()[self.ply()]
    }

    /// The best turn, if it is known and goes on from the position that is shown.
    pub fn answer(&self) -> Option<BestTurnView> {
        BestTurnView::new(self.shown_turn()?, self.line().first_moves(self.ply()))
    }

    /// Follows the best turn where one is shown, and otherwise the line.
    pub fn step_on(&mut self) -> Result<(), MoveError> {
        match self.shown_turn().and_then(|turn| turn.left_from(self.position())) {
            Some(&[pit, ..]) => self.sow(pit)?,
            _ => self.go_to(self.ply() + 1),
        }
        Ok(())
    }

    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.line().moves().len());
        self.forget_turn_of_oware();
    }

    pub fn show_whole_game(&mut self) {
        (self.on_side_line, self.editing) = (false, false);
        self.go_to(usize::MAX);
    }

    /// Follows the line that has this move, if one does. Otherwise it begins the side line.
    pub fn sow(&mut self, pit: Pit) -> Result<(), MoveError> {
        let mut line = self.line().first_moves(self.ply());
        line.sow(pit)?;
        self.ply = line.moves().len();
        self.is_work = true;
        self.forget_turn_of_oware();
        let leads_to = |other: &Line| other.moves().starts_with(line.moves());
        if leads_to(self.line()) {
            return Ok(());
        }
        let (before, game) = (&line.moves()[..self.ply - 1], self.game.moves());
        // While a game is being copied, another pit in place of the last only mends a slip.
        let mends =
            self.solving_for.is_some() && game.split_last().is_some_and(|it| it.1 == before);
        let extends_game = self.grows && (before == game || mends);
        self.on_side_line = !extends_game && !leads_to(&self.game);
        if self.on_side_line && !self.side_line.as_ref().is_some_and(leads_to) {
            self.side_line = Some(line);
        } else if extends_game {
            self.game = line;
        }
        Ok(())
    }

    /// The game is taken up where the side line left it, and the side line at its end.
    pub fn switch_line(&mut self) {
        let Some(side_line) = &self.side_line else { return };
        let pairs = side_line.moves().iter().zip(self.game.moves());
        let shared = pairs.take_while(|(one, other)| one == other).count();
        self.on_side_line = !self.on_side_line;
        self.go_to(if self.on_side_line { usize::MAX } else { shared });
    }

    pub fn in_editor(&self) -> EditedPosition {
        self.edited.unwrap_or_else(|| self.unedited())
    }

    pub fn edit(&mut self, position: EditedPosition, caret: Caret) {
        self.edited = Some(position).filter(|position| *position != self.unedited());
        self.is_work = self.edited.is_some() || (self.is_work && !self.is_draft);
        (self.caret, self.editing) = (caret, true);
    }

    pub fn drop_edits(&mut self) {
        self.edit(self.unedited(), Caret::default());
        self.editing = false;
    }

    /// There a best turn is one sowing, and holds only for the way by which its position was reached.
    fn forget_turn_of_oware(&mut self) {
        self.best_turn.take_if(|turn| turn.line.rules() == Rules::Oware);
    }

    fn shown_turn(&self) -> Option<&AdvisedLine> {
        self.solving_for.and(self.best_turn.as_ref())
    }

    fn unedited(&self) -> EditedPosition {
        let shown = EditedPosition::of(&self.position(), self.game.rules());
        if self.is_draft { shown.emptied() } else { shown }
    }
}

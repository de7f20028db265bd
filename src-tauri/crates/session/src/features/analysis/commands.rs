//! The commands of the analysis board.

use mancala_engine::Task;
use mancala_rules::{Line, LineText, Position, Rules, Side};

use super::best_turn::{BestTurnView, best_turn_in};
use super::boards::{AnalysisBoards, AnalysisChange};
use super::view::AnalysisView;
use crate::failure::Failure;
use crate::features::coach::commands::PROOF_MS;
use crate::game::preset::Preset;
use crate::game::table::Table;
use crate::search::{Halt, Oracle, Search};

const BEST_TURN_MS: u32 = 750;

pub(crate) struct Analysing<'a> {
    pub boards: &'a mut AnalysisBoards,
    pub table: &'a mut Table,
    /// The game on the board may not be analysed.
    pub is_locked: bool,
    pub oracle: Oracle<'a>,
}

impl Analysing<'_> {
    pub fn open_analysis(&mut self, line: Option<LineText>) -> Result<AnalysisView, Failure> {
        let withheld = line.is_none() && self.is_locked;
        match line {
            Some(line) => self.boards.open(line.try_into()?, true),
            None if withheld => self.boards.open(Preset::Classic.deal(Side::Bottom, 0), false),
            None => self.boards.open(self.table.game().line.clone(), false),
        }
        self.view(withheld)
    }

    pub fn resume_analysis(&mut self) -> Result<AnalysisView, Failure> {
        if self.boards.resume() { self.view(false) } else { self.open_analysis(None) }
    }

    pub fn enter_position(&mut self, pits: u8, rules: Rules) -> Result<AnalysisView, Failure> {
        self.boards.open_draft(Line::new(Position::start(pits, 1)?, rules));
        self.view(false)
    }

    pub fn best_turn(&mut self, id: u32, deep: bool) -> Result<BestTurnView, Halt> {
        let board = self.boards.board(id)?;
        if let Some(known) = board.answer().filter(|_| !deep) {
            return Ok(known);
        }
        let (position, rules) = (board.position(), board.game.rules());
        let limit = if deep { PROOF_MS } else { BEST_TURN_MS };
        let shown = board.line().first_moves(board.ply());
        let answer = self.oracle.ask(Search::new(&shown, Task::best_turn, Some(limit))?)?;
        let turn = board.best_turn.insert(best_turn_in(position, rules, answer)?);
        self.table.note_advice(position);
        Ok(BestTurnView::new(turn, shown).ok_or(Failure::Stopped)?)
    }

    pub fn change_analysis(
        &mut self,
        id: u32,
        change: AnalysisChange,
    ) -> Result<AnalysisView, Failure> {
        self.boards.change(id, change)?;
        self.view(false)
    }

    pub fn close_analysis(&mut self) -> Result<(), Failure> {
        self.boards.close();
        Ok(())
    }

    fn view(&self, withheld: bool) -> Result<AnalysisView, Failure> {
        AnalysisView::new(self.boards, withheld).ok_or(Failure::StaleRevision)
    }
}

//! The commands that play the game on the board.

use mancala_engine::{Level, Margin, Task, book_edge};
use mancala_rules::{Pit, Side, Sowing};

use super::modes::undo_point;
use crate::failure::{Failure, pit_numbered};
use crate::features::daily::archive::Archive;
use crate::features::records::recent::Finished;
use crate::features::records::tallies::Tallies;
use crate::game::players::Names;
use crate::game::preset::Preset;
use crate::game::table::{BoardChanged, Revision, Table};
use crate::notice::{Notice, Notices};
use crate::now::Now;
use crate::part::cached::Cached;
use crate::search::{Halt, Oracle, Search};

const MASTER_MS: u32 = 950;

pub(crate) struct Play<'a> {
    pub table: &'a mut Table,
    pub archive: &'a mut Archive,
    pub tallies: &'a mut Cached<Tallies>,
    pub recent: &'a mut Vec<Finished>,
    /// Those that were typed last, for the next game between two people.
    pub names: &'a mut Names,
    pub notices: &'a mut Notices,
    pub revision: Revision,
    pub oracle: Oracle<'a>,
    pub now: Now,
}

impl Play<'_> {
    pub fn make_move(&mut self, revision: u32, side: Side, pit: i64) -> Result<Sowing, Failure> {
        self.revision.check(revision)?;
        if side != self.table.game().person_to_move()? {
            return Err(Failure::ForeignPit);
        }
        let sowing = sow(self.table, self.tallies, self.recent, pit_numbered(pit)?)?;
        self.table.game_mut().note_end_in_sitting(self.now);
        Ok(sowing)
    }

    pub fn undo(&mut self, revision: u32) -> Result<BoardChanged, Failure> {
        self.revision.check(revision)?;
        let moves = undo_point(self.table).ok_or(Failure::NothingToUndo)?;
        let game = self.table.game_mut();
        game.line.truncate(moves);
        game.help.undo = true;
        Ok(BoardChanged)
    }

    pub fn ai_reply(&mut self, revision: u32) -> Result<Sowing, Halt> {
        self.revision.check(revision)?;
        let game = self.table.game();
        let (line, position) = (&game.line, game.position());
        position.turn().ok_or(Failure::GameOver)?;
        let level = game.opponent.level().filter(|_| game.is_computers_turn());
        let level = level.ok_or(Failure::OutOfTurn)?;

        let is_master = level == Level::Master;
        let is_perfect = matches!(Preset::of(line), Some(Preset::Classic | Preset::Mangala));
        let is_said_to_be_best = is_master && is_perfect && line.legal_pits().count() > 1;
        let edge = book_edge(position.pits(), line.rules());
        let task = |position, rules| Task::choose(position, rules, level, game.seed);
        let answer = self.oracle.ask(Search {
            needs_book: is_said_to_be_best && Some(position.stones_in_play()) > edge,
            ..Search::new(line, task, is_master.then_some(MASTER_MS))?
        })?;
        if is_said_to_be_best && !answer.margin(answer.best()).is_some_and(Margin::is_exact) {
            self.notices.insert(Notice::MasterGuessed);
        }
        Ok(sow(self.table, self.tallies, self.recent, answer.best())?)
    }
}

/// Sows for whoever is to move. An end reaches the records in the same change, so no save can hold
/// one without the other.
pub(crate) fn sow(
    table: &mut Table,
    tallies: &mut Cached<Tallies>,
    recent: &mut Vec<Finished>,
    pit: Pit,
) -> Result<Sowing, Failure> {
    let (mode, game) = (table.mode, table.game_mut());
    let sowing = game.line.sow(pit)?;
    // A game by link ends when its last turn is sent.
    if game.is_over() && game.link().is_none() {
        game.finishes = game.finishes.saturating_add(1);
        game.haul = tallies.award(mode, game);
        game.set_best = tallies.add(mode, game);
        Finished::new(mode, game.clone()).keep_in(recent);
    }
    Ok(sowing)
}

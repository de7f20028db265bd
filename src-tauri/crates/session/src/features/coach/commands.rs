//! The commands that ask the coach.

use mancala_engine::{Level, Task};
use mancala_rules::{Line, LineText, Rules};

use super::analysis::Analysis;
use super::attempt::Attempt;
use super::hint::Hint;
use super::review::{Review, ReviewView};
use super::sequels::Missing;
use crate::failure::{Failure, pit_numbered};
use crate::game::Game;
use crate::game::table::{Revision, Table};
use crate::search::{Halt, Oracle, Search};

const HINT_MS: u32 = 850;
/// A lesson may need twenty of these, though most end sooner.
const SEQUEL_MS: u32 = 120;
const QUICK_ANALYSIS_MS: u32 = 300;
pub(crate) const PROOF_MS: u32 = 10_000;

/// A review waits for proof up to this many stones in play, and takes an estimate above it.
const REVIEW_PROOF_STONES: u8 = 32;
const REVIEW_ESTIMATE_MS: u32 = 400;
/// Oware's games are long, and no count of stones says that a proof is near. So the positions of
/// a game share this time, each within these bounds.
const OWARE_REVIEW_MS: u32 = 5_000;
const OWARE_POSITION_MS: (u32, u32) = (40, 120);

/// Thinking on the player's time is handed out in rounds that take at most 3 s together. A round
/// is short of a quarter second, since a host notices a little late that time is up.
const ROUNDS_A_TURN: u8 = 12;
const ROUND_MS: u32 = 240;

/// What the coach keeps between commands, and does not save.
#[derive(Debug, Default)]
pub(crate) struct CoachMemory {
    review: Option<Review>,
    /// The game up to the latest turn that was pondered, and the rounds that the turn has had.
    pondered: Option<(Line, u8)>,
}

pub(crate) struct Coach<'a> {
    pub table: &'a mut Table,
    pub memory: &'a mut CoachMemory,
    pub is_locked: bool,
    pub revision: Revision,
    pub oracle: Oracle<'a>,
}

/// Thinking on the player's time costs battery, so it is kept for games that will use it.
pub(crate) fn may_ponder(game: &Game, is_locked: bool) -> bool {
    let is_of_use = game.help.hint || game.opponent.level() == Some(Level::Master);
    is_of_use && game.person_to_move().is_ok() && !is_locked
}

impl Coach<'_> {
    pub fn hint(&mut self, revision: u32) -> Result<Hint, Halt> {
        self.revision.check(revision)?;
        let game = self.table.game_mut();
        game.person_to_move()?;
        if self.is_locked {
            return Err(Failure::HintLocked.into());
        }
        if let Some(hint) = Hint::as_announced(game) {
            return Ok(hint);
        }
        let hint = Hint::give(game, self.oracle.ask(advice(&game.line, HINT_MS)?)?)?;
        game.help.hint = true;
        Ok(hint)
    }

    /// It searches for the hint, which then goes on from where this stopped. A round is counted as
    /// it begins, so no turn gets more than its share, however often it is stopped and asked again.
    pub fn ponder(&mut self, revision: u32) -> Result<bool, Halt> {
        self.revision.check(revision)?;
        let game = self.table.game();
        if !self.oracle.has_answered() {
            let before = game.line.first_moves(game.line.turn_start(game.line.moves().len()));
            let same_turn = self.memory.pondered.as_ref().filter(|(line, _)| *line == before);
            let rounds = same_turn.map_or(0, |&(_, rounds)| rounds);
            if rounds == ROUNDS_A_TURN || !may_ponder(game, self.is_locked) {
                return Ok(false);
            }
            self.memory.pondered = Some((before, rounds + 1));
        }
        let answer = self.oracle.ask(advice(&game.line, ROUND_MS)?)?;
        Ok(answer.proven_sowings() < answer.best_line().len())
    }

    pub fn analyse(&mut self, line: LineText, deep: bool) -> Result<Analysis, Halt> {
        let line = Line::try_from(line)?;
        let limit = if deep { PROOF_MS } else { QUICK_ANALYSIS_MS };
        let answer = self.oracle.ask(analysis(&line, limit)?)?;
        self.table.note_advice(line.end());
        Ok(Analysis::new(&line.end(), line.rules(), answer))
    }

    /// Each call values one more position, so a review can be left at any time.
    pub fn review(&mut self, line: LineText) -> Result<ReviewView, Halt> {
        let review = self.memory.review_of(line.try_into()?);
        if let Some(ply) = review.next_ply() {
            value(review, ply, self.oracle)?;
        }
        Ok(review.view())
    }

    pub fn try_move(
        &mut self,
        line: LineText,
        ply: usize,
        pit: u8,
    ) -> Result<Option<Attempt>, Halt> {
        let line = Line::try_from(line)?;
        if ply >= line.moves().len() {
            return Err(Failure::bad_request("the game has no move at that ply").into());
        }
        let pit = pit_numbered(pit.into())?;
        line.first_moves(ply).sow(pit)?;
        let review = self.memory.review_of(line);
        let (branch, limit) = match Attempt::new(review, ply, pit) {
            Ok(attempt) => return Ok(Some(attempt)),
            Err(Missing::Analysis) => return value(review, ply, self.oracle).map(|()| None),
            Err(Missing::Reply(branch)) => (branch, HINT_MS),
            Err(Missing::Sequel(branch)) => (branch, SEQUEL_MS),
        };
        let answer = self.oracle.ask(advice(&branch, limit)?)?;
        review.sequels.enter(branch, answer);
        Ok(Attempt::new(review, ply, pit).ok())
    }
}

impl CoachMemory {
    fn review_of(&mut self, line: Line) -> &mut Review {
        self.review.take_if(|review| *review.line() != line);
        self.review.get_or_insert_with(|| Review::new(line))
    }
}

fn value(review: &mut Review, ply: usize, oracle: Oracle<'_>) -> Result<(), Halt> {
    let line = review.line().first_moves(ply);
    let is_provable = line.end().stones_in_play() <= REVIEW_PROOF_STONES;
    let limit = match line.rules() {
        Rules::Oware => (OWARE_REVIEW_MS / review.line().positions().len() as u32)
            .clamp(OWARE_POSITION_MS.0, OWARE_POSITION_MS.1),
        Rules::Kalah(_) | Rules::Mangala if is_provable => PROOF_MS,
        Rules::Kalah(_) | Rules::Mangala => REVIEW_ESTIMATE_MS,
    };
    review.enter(ply, oracle.ask(analysis(&line, limit)?)?);
    Ok(())
}

fn advice(line: &Line, limit_ms: u32) -> Result<Search, Failure> {
    Search::new(line, Task::advise, Some(limit_ms))
}

fn analysis(line: &Line, limit_ms: u32) -> Result<Search, Failure> {
    Search::new(line, Task::analyse, Some(limit_ms))
}

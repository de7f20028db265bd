//! The commands that put another game on the board.

use mancala_engine::Level;
use mancala_rules::{Line, LineText, Position, Side};

use super::commands::Play;
use super::modes::{game_to_open, put_game};
use crate::failure::Failure;
use crate::features::daily::boards::deal_daily;
use crate::game::Game;
use crate::game::custom::Custom;
use crate::game::mode::Mode;
use crate::game::players::Opponent;
use crate::game::setup::Setup;
use crate::game::table::BoardChanged;
use crate::stamp::Stamp;

impl Play<'_> {
    /// Midnight replaces a daily board that is untouched. A result stays in sight.
    pub fn get_view(&mut self) -> Result<Option<BoardChanged>, Failure> {
        let game = self.table.game();
        let is_stale = !game.is_for(self.now.today()) && game.line.moves().is_empty();
        (self.table.mode == Mode::Daily && is_stale)
            .then(|| self.open_mode(Mode::Daily))
            .transpose()
    }

    pub fn open_mode(&mut self, mode: Mode) -> Result<BoardChanged, Failure> {
        Ok(self.put(mode, game_to_open(self.table, self.archive, mode, self.now)))
    }

    pub fn new_game(
        &mut self,
        setup: Setup,
        replacing: Option<Stamp>,
    ) -> Result<BoardChanged, Failure> {
        self.replace(setup.mode, setup.deal(self.now)?, replacing)
    }

    pub fn try_position(
        &mut self,
        line: LineText,
        level: Option<Level>,
        side: Option<Side>,
        replacing: Option<Stamp>,
    ) -> Result<BoardChanged, Failure> {
        let line = Line::try_from(line)?;
        line.end().turn().ok_or(Failure::GameOver)?;
        let game = Game::new(Line::new(line.end(), line.rules()), level, self.now);
        let your_side = side.filter(|_| level.is_some()).unwrap_or(Side::Bottom);
        self.replace(Mode::Practice, Game { your_side, ..game }, replacing)
    }

    pub fn restart(
        &mut self,
        revision: u32,
        replacing: Option<Stamp>,
    ) -> Result<BoardChanged, Failure> {
        let mut new = self.deal_again(revision, replacing)?;
        let old = self.table.game();
        new.sitting = old.sitting_for_next(self.names, self.now);
        let begins_sitting = old.sitting_so_far().is_some() && new.sitting.is_none();
        if begins_sitting && new.first() == Side::Top && self.table.mode != Mode::Practice {
            new.line = with_the_other_first(&new.line)?;
        }
        // The game is given up, so it must not be shelved.
        let old = self.table.games.remove(&self.table.mode);
        let changed = self.put(self.table.mode, new);
        // The same people play again, unless names were typed after the end for the next game.
        if let Some(old) = old.filter(|old| !old.is_over() && !old.names.is_empty()) {
            self.table.game_mut().names = old.names;
        }
        Ok(changed)
    }

    pub fn swap_sides(
        &mut self,
        revision: u32,
        replacing: Option<Stamp>,
    ) -> Result<BoardChanged, Failure> {
        let (old, new) = (self.table.game(), self.deal_again(revision, replacing)?);
        if old.opponent != Opponent::Here {
            return Err(Failure::bad_request("only two people at this device swap who starts"));
        }
        let sitting = old.sitting_for_next(self.names, self.now);
        let line = with_the_other_first(&new.line)?;
        Ok(self.put(self.table.mode, Game { line, sitting, ..new }))
    }

    /// A new game with the same choices as the one on the board.
    fn deal_again(&self, revision: u32, replacing: Option<Stamp>) -> Result<Game, Failure> {
        let (mode, game, today) = (self.table.mode, self.table.game(), self.now.today());
        Stamp::check(replacing, || game.stamp(mode))?;
        self.revision.check(revision)?;
        match mode {
            Mode::Daily if game.facts.picked().is_some() || game.dealt == today => {
                Ok(deal_daily(game.dealt, today))
            }
            // Only the game on the board was asked about, so today's is taken up where it was left.
            Mode::Daily => Ok(self.archive.game_of(self.table, today, today)),
            Mode::ByLink => Err(Failure::bad_request("a game by link cannot be restarted")),
            Mode::Custom if Custom::of(game).is_drawn() => Custom::of(game).deal_again(self.now),
            _ => {
                let new = Game::new(game.line.first_moves(0), game.opponent.level(), self.now);
                Ok(Game { your_side: game.your_side, ..new })
            }
        }
    }

    /// A game that is under way goes only if it is the one that the player agreed to leave.
    fn replace(
        &mut self,
        mode: Mode,
        game: Game,
        replacing: Option<Stamp>,
    ) -> Result<BoardChanged, Failure> {
        if let Some(last) = self.table.games.get(&mode).filter(|last| last.is_under_way()) {
            Stamp::check(replacing, || last.stamp(mode))?;
        }
        Ok(self.put(mode, game))
    }

    fn put(&mut self, mode: Mode, game: Game) -> BoardChanged {
        put_game(self.table, self.archive, self.names, mode, game)
    }
}

/// Each gets the other's row, so that a fair start stays fair. A head start stays with its player.
fn with_the_other_first(line: &Line) -> Result<Line, Failure> {
    let (start, turned, sides) = (line.start(), line.turned().start(), [Side::Bottom, Side::Top]);
    let (rows, stores) = (sides.map(|side| turned.row(side)), sides.map(|side| start.store(side)));
    Ok(Line::new(Position::new(rows, stores, turned.turn(), line.rules())?, line.rules()))
}

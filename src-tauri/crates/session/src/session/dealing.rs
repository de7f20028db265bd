//! The commands that put another game on the board.

use mancala_engine::Level;
use mancala_rules::Side;

use crate::game::{Game, GameMoves, GameText, Mode, Opponent, Setup, deal};
use crate::protocol::reply::{Response, Served, Update};
use crate::protocol::stamp::Stamp;
use crate::{Failure, Now, Refusal, Session};

impl Session {
    pub(crate) fn restart(
        &mut self,
        revision: u32,
        replacing: Option<Stamp>,
        now: Now,
    ) -> Response<Update> {
        let (old, new) = (self.state.game().clone(), self.deal_again(revision, replacing, now)?);
        // The game is given up, so it must not be shelved.
        self.state.games.remove(&self.state.mode);
        self.put(self.state.mode, new);
        // The same people play again, unless names were typed after the end for the next game.
        if !old.is_over() && !old.names.is_empty() {
            self.state.game_mut().names = old.names;
        }
        Served::view()
    }

    pub(crate) fn swap_sides(
        &mut self,
        revision: u32,
        replacing: Option<Stamp>,
        now: Now,
    ) -> Response<Update> {
        let (old, new) = (self.state.game(), self.deal_again(revision, replacing, now)?);
        if old.opponent != Opponent::Here {
            return Err(
                Failure::BadRequest("only two people at this device swap sides".into()).into()
            );
        }
        // The names typed last may be this game's, already swapped in another mode.
        if self.state.preferences.names != old.names.swapped() {
            self.state.preferences.names = self.state.preferences.names.swapped();
        }
        self.put(self.state.mode, new);
        Served::view()
    }

    pub(crate) fn new_game(
        &mut self,
        setup: Setup,
        replacing: Option<Stamp>,
        now: Now,
    ) -> Response<Update> {
        let (mode, game) = setup.deal(now)?;
        self.replace(mode, game, replacing)
    }

    pub(crate) fn new_daily(&mut self, replacing: Option<Stamp>, now: Now) -> Response<Update> {
        if let Some(last) = self.state.unfinished_daily(now.today()) {
            Stamp::check(replacing, || last.stamp(Mode::Daily))?;
        }
        self.put(Mode::Daily, deal::daily(now.today()));
        Served::view()
    }

    pub(crate) fn try_position(
        &mut self,
        line: GameText,
        level: Option<Level>,
        side: Option<Side>,
        replacing: Option<Stamp>,
        now: Now,
    ) -> Response<Update> {
        let line = GameMoves::try_from(line)?;
        let game = deal::from_position(line.end(), line.rules(), level, now)?;
        let your_side = side.filter(|_| level.is_some()).unwrap_or(Side::Bottom);
        self.replace(Mode::Practice, Game { your_side, ..game }, replacing)
    }

    pub(crate) fn open_mode(&mut self, mode: Mode, now: Now) -> Response<Update> {
        self.switch_to(mode, now);
        Served::view()
    }

    pub(super) fn switch_to(&mut self, mode: Mode, now: Now) {
        self.put(mode, self.state.game_to_open(mode, now));
    }

    fn deal_again(
        &self,
        revision: u32,
        replacing: Option<Stamp>,
        now: Now,
    ) -> Result<Game, Refusal> {
        let (mode, game) = (self.state.mode, self.state.game());
        Stamp::check(replacing, || game.stamp(mode))?;
        self.check(revision)?;
        let new = deal::again(mode, game, now)?;
        // Only the game on the board was asked about, so today's is taken up where it was left.
        let is_another_date = mode == Mode::Daily && new.dealt != game.dealt;
        Ok(if is_another_date { self.state.daily_to_play(new.dealt, now.today()) } else { new })
    }

    /// A game that is under way goes only if it is the one that the player agreed to leave.
    fn replace(&mut self, mode: Mode, game: Game, replacing: Option<Stamp>) -> Response<Update> {
        if let Some(last) = self.state.games.get(&mode).filter(|last| last.is_under_way()) {
            Stamp::check(replacing, || last.stamp(mode))?;
        }
        self.put(mode, game);
        Served::view()
    }
}

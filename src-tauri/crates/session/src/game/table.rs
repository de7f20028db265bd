//! Each mode's game, and which of them is on the board.

use std::collections::BTreeMap;

use mancala_rules::Position;

use super::Game;
use super::mode::Mode;
use crate::failure::Failure;
use crate::part::parts;

parts! {
    struct Table {
        /// It has a game, once the save is open.
        mode: Mode,
        games: BTreeMap<Mode, Game>,
    }
}

/// What a command gives that has changed the board. Commands made before it are then stale.
#[must_use]
pub(crate) struct BoardChanged;

/// Grows whenever the board changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(pub u32);

impl Revision {
    /// Refuses a command that was made from another view than the latest.
    pub fn check(self, seen: u32) -> Result<(), Failure> {
        if seen == self.0 { Ok(()) } else { Err(Failure::StaleRevision) }
    }
}

impl Table {
    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.games[&self.mode]
    }

    pub fn game_mut(&mut self) -> &mut Game {
        self.games.get_mut(&self.mode).expect("the mode on the board has a game")
    }

    /// Puts `game` on the board in place of its mode's last one.
    pub fn put(&mut self, mode: Mode, game: Game) -> BoardChanged {
        self.games.insert(mode, game);
        self.mode = mode;
        BoardChanged
    }

    /// To be shown the best move of a game under way is a hint, on whichever screen.
    pub fn note_advice(&mut self, position: Position) {
        for game in self.games.values_mut().filter(|game| game.opponent.level().is_some()) {
            game.help.hint |= game.is_under_way() && game.position() == position;
        }
    }
}

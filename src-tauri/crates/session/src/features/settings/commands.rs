//! The commands that change a setting, or put a notice away.

use super::preferences::Preferences;
use crate::failure::Failure;
use crate::game::Game;
use crate::game::players::Opponent;
use crate::notice::{Notice, Notices};

pub(crate) struct Settings<'a> {
    pub preferences: &'a mut Preferences,
    pub notices: &'a mut Notices,
    /// The one on the board.
    pub game: &'a mut Game,
}

impl Settings<'_> {
    /// A name that is typed reaches the game on the board, unless that is over.
    pub fn set_preferences(&mut self, preferences: Preferences) -> Result<(), Failure> {
        if self.game.opponent == Opponent::Here && !self.game.is_over() {
            self.game.names.follow(&self.preferences.names, &preferences.names);
        }
        *self.preferences = preferences;
        Ok(())
    }

    pub fn dismiss_notice(&mut self, notice: Notice) -> Result<(), Failure> {
        self.notices.remove(notice);
        Ok(())
    }
}

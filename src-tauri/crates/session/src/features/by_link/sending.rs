//! Handing a turn over, and taking it back.

use mancala_rules::{Line, Side};

use super::code::GameLink;
use super::list::ByLink;
use crate::failure::Failure;
use crate::game::Game;
use crate::game::facts::Correspondence;
use crate::game::table::BoardChanged;

/// An answer to a turn that was taken back before these is still understood, after a question.
const MOST_WITHDRAWN: usize = 8;

impl Correspondence {
    pub(super) fn withdraw(&mut self, line: &Line) {
        self.withdrawn.retain(|earlier| earlier != line);
        self.withdrawn.insert(0, line.clone());
        self.withdrawn.truncate(MOST_WITHDRAWN);
    }
}

impl Game {
    /// The link that hands the game to the friend, if the last word in it is yours.
    pub fn link_to_send(&self) -> Option<GameLink> {
        let link = self.link().filter(|link| link.claimed)?;
        GameLink::new(link.id, self.line.clone(), self.names.clone())
    }

    /// Whether the last word is yours, and its link may have left this device.
    pub(super) fn is_handed_over(&self) -> bool {
        let shared = self.link().and_then(|link| link.shared);
        shared == Some(self.line.moves().len()) && self.link_to_send().is_some()
    }
}

impl ByLink<'_> {
    /// The turn on the board is about to leave this device.
    pub fn mark_sent(&mut self, revision: u32) -> Result<BoardChanged, Failure> {
        self.revision.check(revision)?;
        self.table.game().link_to_send().ok_or(Failure::OutOfTurn)?;
        self.change_link_game(Some(self.table.game().clone()), |game, link| {
            (link.shared, link.name_unsent) = (Some(game.line.moves().len()), false);
        })?;
        Ok(BoardChanged)
    }

    /// The player believes that it did not leave after all.
    pub fn mark_unsent(&mut self, revision: u32) -> Result<BoardChanged, Failure> {
        self.revision.check(revision)?;
        let game = Some(self.table.game().clone()).filter(Game::is_handed_over);
        self.change_link_game(game, |game, link| {
            link.withdraw(&game.line);
            link.shared = (!game.line.moves().is_empty()).then(|| game.line.played_by(Side::Top));
        })?;
        Ok(BoardChanged)
    }
}

//! Which of the two players holds this device, and what each is called.

use mancala_rules::Side;

use super::arrival::Arrival;
use super::list::{ByLink, LinkGames};
use crate::failure::Failure;
use crate::game::Game;
use crate::game::facts::{Correspondence, Facts};
use crate::game::players::{Name, Names};
use crate::game::table::Table;
use crate::part::SavedValue;

impl SavedValue for Name {}

impl Game {
    /// A name that a link may have carried stays, since it tells one friend's game from another's.
    pub(super) fn may_name_yourself(&self) -> bool {
        self.carried_names().of(Side::Bottom).is_empty()
    }

    /// The names that the friend may know the game by.
    pub(super) fn carried_names(&self) -> Names {
        if self.link().is_some_and(|link| link.name_unsent) {
            Names::new(Name::default(), self.names.of(Side::Top).clone())
        } else {
            self.names.clone()
        }
    }

    /// The game from the other seat, without what was done in this one and never sent.
    pub(super) fn reseated(&self) -> Option<Self> {
        let &Correspondence { id, shared, claimed, number, .. } = self.link()?;
        Some(Self {
            line: self.line.first_moves(shared?).turned(),
            names: self.carried_names().swapped(),
            facts: Facts::ByLink(Correspondence {
                id,
                shared,
                claimed,
                number,
                ..Default::default()
            }),
            ..self.clone()
        })
    }
}

impl ByLink<'_> {
    /// The player is the one who sits at `side` of the board as it is drawn now.
    pub fn take_seat(&mut self, revision: u32, side: Side) -> Result<Arrival, Failure> {
        self.revision.check(revision)?;
        let game = match side {
            Side::Bottom => Some(self.table.game().clone()),
            Side::Top => self.table.game().reseated(),
        };
        self.change_link_game(game, |_, link| link.claimed = true)?;
        Ok(Arrival::new(self.table.game(), None, None))
    }

    pub fn name_yourself(&mut self, name: Name) -> Result<(), Failure> {
        let game = Some(self.table.game().clone()).filter(Game::may_name_yourself);
        self.change_link_game(game, |game, link| {
            game.names = Names::new(name.clone(), game.names.of(Side::Top).clone());
            link.name_unsent = true;
        })?;
        self.held.nickname = name;
        Ok(())
    }

    pub fn label_link_game(&mut self, revision: u32, label: Name) -> Result<(), Failure> {
        self.revision.check(revision)?;
        self.change_link_game(Some(self.table.game().clone()), |_, link| link.label = label)
    }
}

impl LinkGames {
    /// Version 2 guessed seats, kept a typed name only in its game, and numbered no games.
    pub fn upgrade(&mut self, table: &mut Table) {
        let mut games = self.take(table);
        for Game { line, names, facts, .. } in games.iter_mut().rev() {
            let Facts::ByLink(link) = facts else { continue };
            let has_not_answered = line.first_moves(link.settled()).played_by(Side::Bottom) == 0;
            link.name_unsent = link.shared.is_none() && names.of(Side::Top).is_empty()
                || !link.claimed && has_not_answered;
            let began_it = link.claimed && line.start().turn() == Some(Side::Bottom);
            if (began_it || link.name_unsent) && !names.of(Side::Bottom).is_empty() {
                self.nickname = names.of(Side::Bottom).clone();
            }
            // Asking now could cost the turn that is waiting to be sent.
            link.claimed |= link.settled() < line.moves().len();
        }
        self.put(table, games);
    }
}

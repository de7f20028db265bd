//! Which of the two players holds this device, and what each is called.

use mancala_rules::Side;

use super::{Correspondence, first_moves, played_by};
use crate::Failure;
use crate::game::{Game, Name, Names};
use crate::save::parts::Whole;
use crate::state::State;

impl Whole for Name {}

impl Game {
    /// A name that a link may have carried stays, since it tells one friend's game from another's.
    pub(super) fn may_name_yourself(&self) -> bool {
        self.carried_names().of(Side::Bottom).is_empty()
    }

    /// The names that the friend may know the game by.
    pub(super) fn carried_names(&self) -> Names {
        if self.link.as_ref().is_some_and(|link| link.name_unsent) {
            Names::new(Name::default(), self.names.of(Side::Top).clone())
        } else {
            self.names.clone()
        }
    }

    /// The game from the other seat, without what was done in this one and never sent.
    pub(super) fn reseated(&self) -> Option<Self> {
        let &Correspondence { id, shared, claimed, number, .. } = self.link.as_ref()?;
        Some(Self {
            line: first_moves(&self.line, shared?).turned(),
            names: self.carried_names().swapped(),
            link: Some(Correspondence { id, shared, claimed, number, ..Default::default() }),
            ..self.clone()
        })
    }
}

impl State {
    /// The player is the one who sits at `side` of the board as it is drawn now.
    pub fn take_seat(&mut self, side: Side) -> Result<(), Failure> {
        let game = match side {
            Side::Bottom => Some(self.game().clone()),
            Side::Top => self.game().reseated(),
        };
        self.change_link_game(game, |_, link| link.claimed = true)
    }

    pub fn name_yourself(&mut self, name: Name) -> Result<(), Failure> {
        let game = Some(self.game().clone()).filter(Game::may_name_yourself);
        self.change_link_game(game, |game, link| {
            game.names = Names::new(name.clone(), game.names.of(Side::Top).clone());
            link.name_unsent = true;
        })?;
        self.nickname = name;
        Ok(())
    }

    pub fn label_link_game(&mut self, label: Name) -> Result<(), Failure> {
        self.change_link_game(Some(self.game().clone()), |_, link| link.label = label)
    }

    /// Version 2 guessed seats, kept a typed name only in its game, and numbered no games.
    pub fn upgrade_link_games(&mut self) {
        let mut games = self.take_link_games();
        for Game { line, names, link, .. } in games.iter_mut().rev() {
            let Some(link) = link else { continue };
            let has_not_answered = played_by(&first_moves(line, link.settled()), Side::Bottom) == 0;
            link.name_unsent = link.shared.is_none() && names.of(Side::Top).is_empty()
                || !link.claimed && has_not_answered;
            let began_it = link.claimed && line.start().turn() == Some(Side::Bottom);
            if (began_it || link.name_unsent) && !names.of(Side::Bottom).is_empty() {
                self.nickname = names.of(Side::Bottom).clone();
            }
            // Asking now could cost the turn that is waiting to be sent.
            link.claimed |= link.settled() < line.moves().len();
        }
        self.put_link_games(games);
    }
}

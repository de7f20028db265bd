//! How a link fits one game that is held, and what that game becomes with it.

use chrono::NaiveDate;
use mancala_rules::{Line, Side};
use serde::Serialize;

use super::code::GameLink;
use crate::game::Game;
use crate::game::facts::{Correspondence, Facts};
use crate::game::players::Names;

/// How a link stands to the games that were held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum News {
    /// The player must say which side is theirs: call `take_seat`.
    Unseated,
    /// Nothing was added, since it has moves on your side that were not played here. If the player
    /// owns to them, call `accept_link`.
    PlaysForYou,
    /// A new game, which follows one that is held.
    Rematch,
    /// The friend's next turn.
    Turn,
    /// The friend has answered a turn that you took back, and the game goes on from there.
    AnsweredAfterAll,
    /// It was sent from your seat.
    Own,
    /// The friend's latest link, once more.
    Repeated,
    /// The game has gone on since.
    Old,
    /// Its moves or its players are not those of the game that is held, so both are kept.
    Different,
}

/// The closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Relation {
    /// The game has all of its moves.
    Within,
    /// It is your own link to a turn that you took back.
    Withdrawn,
    /// It goes on from the friend's last move.
    Ahead,
    /// It has other moves of the friend's, or another friend.
    Fork,
}

pub(super) struct Fit {
    pub relation: Relation,
    /// It has moves on your side that were never played on this device.
    pub plays_for_you: bool,
    game: Game,
    held: Correspondence,
    /// It was sent from your seat.
    is_own: bool,
    /// The link's, as seen from your seat.
    line: Line,
    names: Names,
}

impl Fit {
    /// `None` if the link is to another game, or has someone else in your seat.
    pub fn new(game: &Game, link: &GameLink) -> Option<Self> {
        let is_claimed = game.link().filter(|held| held.id == link.id)?.claimed;
        let from_bottom = link.line.start().turn() == game.line.start().turn();
        let game = if from_bottom && !is_claimed { game.reseated()? } else { game.clone() };
        let (held, is_own) = (game.link().cloned()?, from_bottom && is_claimed);
        let (line, names) = if is_own {
            (link.line.clone(), link.names.clone())
        } else {
            (link.line.turned(), link.names.swapped())
        };
        let carried = game.carried_names();
        let is_renamed = |side| names.or(&carried).of(side) != carried.or(&names).of(side);
        if is_renamed(Side::Bottom) || !game.line.first_moves(0).leads_to(&line) {
            return None;
        }

        let yours = line.first_moves(line.played_by(Side::Bottom));
        let is_known = held.withdrawn.iter().chain([&game.line]).any(|it| yours.leads_to(it));
        let stands = if is_claimed { game.line.played_by(Side::Top) } else { held.settled() };
        let relation = if is_renamed(Side::Top) {
            Relation::Fork
        } else if line.leads_to(&game.line) {
            Relation::Within
        } else if is_own && is_known {
            Relation::Withdrawn
        } else if game.line.first_moves(stands).leads_to(&line) {
            Relation::Ahead
        } else {
            Relation::Fork
        };
        let plays_for_you = is_claimed && !is_known;
        (is_claimed || relation != Relation::Fork).then_some(Self {
            relation,
            plays_for_you,
            game,
            held,
            is_own,
            line,
            names,
        })
    }

    pub fn news(&self) -> News {
        let has_your_turn =
            || self.line.first_moves(self.line.played_by(Side::Bottom)).leads_to(&self.game.line);
        let length = self.line.moves().len();
        match self.relation {
            Relation::Fork => News::Different,
            _ if self.is_own => News::Own,
            Relation::Ahead if self.plays_for_you || has_your_turn() => News::Turn,
            Relation::Ahead => News::AnsweredAfterAll,
            // Both may have offered it, and then this is news even if you have moved.
            _ if length == 0 && self.game.line.played_by(Side::Top) == 0 => News::Rematch,
            _ if length < self.held.settled() => News::Old,
            _ => News::Repeated,
        }
    }

    /// The game with what the link adds or, for a fork, a new one to keep beside it.
    pub fn merged(self, today: NaiveDate) -> Game {
        let Self { relation, mut game, mut held, line, names, .. } = self;
        let shared = Some(line.moves().len());
        if !names.agree_with(&game.carried_names()) {
            held.label = Default::default();
        }
        if game.is_handed_over() && relation >= Relation::Ahead && !game.line.leads_to(&line) {
            held.withdraw(&game.line);
        }
        held.name_unsent &= names.of(Side::Bottom).is_empty();
        match relation {
            Relation::Within => held.shared = held.shared.max(shared),
            Relation::Withdrawn => {}
            Relation::Ahead => (game.line, held.shared) = (line, shared),
            Relation::Fork => (game.line, held.shared, game.dealt) = (line, shared, today),
        }
        Game { names: names.or(&game.names), facts: Facts::ByLink(held), ..game }
    }
}

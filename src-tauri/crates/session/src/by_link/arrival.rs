//! What a link does to the games that are held. No move of the friend's is ever lost by it, and
//! none of yours is added without a question.

use chrono::NaiveDate;
use mancala_rules::Side;
use serde::Serialize;

use super::fit::{Fit, Relation};
use super::{Correspondence, GameLink, LinkStatus};
use crate::Refusal;
use crate::game::{Game, Name};
use crate::protocol::view::Replay;
use crate::state::State;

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

/// What to do with moves on your side that a link has, and this device has never seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OwnMoves {
    Ask,
    Accept,
}

/// A game by link that has just been put on the board.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Arrival {
    /// Absent if no link was opened, and there is nothing to ask.
    news: Option<News>,
    /// The friend's turn, to be played on the board, if it was the last and nothing is being asked.
    turn: Option<Replay>,
    /// The friend in the finished game that left a full list for the records, to make room.
    displaced: Option<Name>,
}

impl Arrival {
    pub fn new(game: &Game, news: Option<News>, displaced: Option<Name>) -> Self {
        let is_unseated = game.link_status() == Some(LinkStatus::Unseated);
        let news = if is_unseated { Some(News::Unseated) } else { news };
        let is_asking = is_unseated || news == Some(News::PlaysForYou);
        let turn = game.line.last_turn().filter(|turn| turn.start().turn() == Some(Side::Top));
        Self { news, turn: turn.filter(|_| !is_asking).map(Replay::of), displaced }
    }
}

impl State {
    /// Puts the game of `link` on the board.
    pub fn receive(
        &mut self,
        link: &GameLink,
        own_moves: OwnMoves,
        today: NaiveDate,
    ) -> Result<Arrival, Refusal> {
        let held = self.closest(|game| Fit::new(game, link));
        let is_rematch = held.is_none();
        let found = held.or_else(|| self.closest(|game| Fit::new(&game.rematch(today)?, link)));
        let (news, displaced) = match found {
            None => (News::Unseated, self.add_link_game(unseated(link, today))?),
            Some((index, fit)) if fit.plays_for_you && own_moves == OwnMoves::Ask => {
                self.show_link_game(index);
                (News::PlaysForYou, None)
            }
            Some((_, fit)) if is_rematch => (News::Rematch, self.add_link_game(fit.merged(today))?),
            Some((_, fit)) if fit.relation == Relation::Fork => {
                (fit.news(), self.add_link_game(fit.merged(today))?)
            }
            Some((index, fit)) => {
                let news = fit.news();
                self.show_link_game(index);
                self.replace_link_game(fit.merged(today));
                (news, None)
            }
        };
        Ok(Arrival::new(self.game(), Some(news), displaced))
    }

    fn closest(&self, fit: impl Fn(&Game) -> Option<Fit>) -> Option<(usize, Fit)> {
        let fits = self.link_games().enumerate().filter_map(|(at, game)| Some((at, fit(game)?)));
        fits.min_by_key(|(_, fit)| (fit.relation, fit.plays_for_you))
    }
}

fn unseated(link: &GameLink, today: NaiveDate) -> Game {
    let shared = Some(link.line.moves().len());
    let held = Correspondence { id: link.id, shared, ..Default::default() };
    Game::by_link(held, link.line.turned(), link.names.swapped(), today)
}

//! What a link does to the games that are held. No move of the friend's is ever lost by it, and
//! none of yours is added without a question.

use chrono::NaiveDate;
use mancala_rules::Side;
use serde::Serialize;

use super::code::GameLink;
use super::fit::{Fit, News, Relation};
use super::list::ByLink;
use crate::failure::Failure;
use crate::game::Game;
use crate::game::facts::{Correspondence, LinkStatus};
use crate::game::players::Name;
use crate::game::preset::Preset;
use crate::game::replay::Replay;
use crate::stamp::Stamp;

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
        let (line, moves) = (&game.line, game.line.moves().len());
        let is_friends = moves > 0 && line.played_by(Side::Top) == moves && !is_asking;
        let turn =
            is_friends.then(|| Replay::of(line.clone()).starting_at(line.turn_start(moves - 1)));
        Self { news, turn, displaced }
    }
}

impl ByLink<'_> {
    pub fn new_link_game(
        &mut self,
        preset: Preset,
        name: Name,
        label: Option<Name>,
    ) -> Result<Arrival, Failure> {
        let game = Game::invitation(preset, name.clone(), label.unwrap_or_default(), self.now);
        let displaced = self.add_link_game(game)?;
        self.held.nickname = name;
        Ok(Arrival::new(self.table.game(), None, displaced))
    }

    pub fn open_link_game(&mut self, game: Stamp) -> Result<Arrival, Failure> {
        self.show_link_game(self.find_link_game(&game)?);
        Ok(Arrival::new(self.table.game(), None, None))
    }

    pub fn rematch(&mut self, revision: u32) -> Result<Arrival, Failure> {
        self.revision.check(revision)?;
        let displaced = self.open_rematch()?;
        Ok(Arrival::new(self.table.game(), None, displaced))
    }

    pub fn accept_link(&mut self, link: String) -> Result<Arrival, Failure> {
        self.receive(&GameLink::parse(&link)?, OwnMoves::Accept)
    }

    /// Puts the game of `link` on the board.
    pub fn receive(&mut self, link: &GameLink, own_moves: OwnMoves) -> Result<Arrival, Failure> {
        let today = self.now.today();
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
        Ok(Arrival::new(self.table.game(), Some(news), displaced))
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

//! The games by link that are held: the mode's own game, and the others beside it.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use super::{Correspondence, LinkStatus};
use crate::game::{Finished, Game, Mode, Name};
use crate::protocol::cause::Cause;
use crate::protocol::stamp::Stamp;
use crate::save::parts::{Key, Whole};
use crate::state::State;
use crate::{Failure, Now, Refusal};

const MOST_GAMES: usize = 30;

/// A game by link other than the mode's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct OtherLinkGame(pub Game);

impl Whole for OtherLinkGame {
    fn flaw(&self) -> Option<&'static str> {
        self.0.flaw().or_else(|| Key::flaw(&Mode::ByLink, &self.0))
    }
}

impl State {
    /// The one that was on the board last comes first.
    pub fn link_games(&self) -> impl Iterator<Item = &Game> {
        self.games.get(&Mode::ByLink).into_iter().chain(self.links.iter().map(|it| &it.0))
    }

    /// The index of the game that the player saw as `stamp`, unless it has changed since.
    pub fn find_link_game(&self, stamp: &Stamp) -> Result<usize, Refusal> {
        let index = self.link_games().position(|game| Stamp::of(game) == *stamp);
        index.ok_or_else(|| Refusal::new(Failure::StaleRevision, Cause::ChangedSinceAsked))
    }

    pub fn show_link_game(&mut self, index: usize) {
        let mut games = self.take_link_games();
        games[..=index].rotate_right(1);
        self.put_link_games(games);
        self.mode = Mode::ByLink;
    }

    /// Puts a new game on the board. In a full list it takes the place of the finished one that was
    /// looked at longest ago, which moves to the records. Gives the friend in that one.
    pub fn add_link_game(&mut self, mut game: Game) -> Result<Option<Name>, Refusal> {
        let is_full = self.link_games().count() >= MOST_GAMES;
        if is_full && !self.link_games().any(is_over) {
            let failure = Failure::BadRequest(format!("{MOST_GAMES} games by link are under way"));
            return Err(Refusal::new(failure, Cause::LinkGamesFull { most: MOST_GAMES }));
        }
        let mut games = self.take_link_games();
        let displaced = games.iter().rposition(is_over).filter(|_| is_full);
        let displaced = displaced.map(|index| games.remove(index));
        for ended in displaced.iter().chain([&game]) {
            self.keep_link_game_for_review(ended);
        }
        if let Some(link) = &mut game.link {
            link.number = 0;
        }
        games.insert(0, game);
        self.put_link_games(games);
        self.mode = Mode::ByLink;
        Ok(displaced.map(|game| game.shown_names().of(Side::Top).clone()))
    }

    /// Puts the rematch of the game on the board in front, whether it is new or held already.
    pub fn open_rematch(&mut self, now: Now) -> Result<Option<Name>, Refusal> {
        let unfinished =
            || Failure::BadRequest("only a finished game by link has a rematch".into());
        let rematch = self.game().rematch(now.today()).filter(|_| is_over(self.game()));
        let rematch = rematch.ok_or_else(unfinished)?;
        let id = |game: &Game| game.link.as_ref().map(|link| link.id);
        let is_it = |game: &Game| id(game) == id(&rematch) && game.names.agree_with(&rematch.names);
        let Some(index) = self.link_games().position(is_it) else {
            return self.add_link_game(rematch);
        };
        self.show_link_game(index);
        Ok(None)
    }

    pub fn remove_link_game(&mut self, index: usize, now: Now) {
        let mut games = self.take_link_games();
        games.remove(index);
        if games.is_empty() && self.mode == Mode::ByLink {
            self.put(Mode::Classic, self.game_to_open(Mode::Classic, now));
        }
        self.put_link_games(games);
    }

    /// Puts `game`, once changed, in place of the one on the board. With none, the change is refused.
    pub(super) fn change_link_game(
        &mut self,
        game: Option<Game>,
        change: impl FnOnce(&mut Game, &mut Correspondence),
    ) -> Result<(), Failure> {
        let refused = || Failure::BadRequest("the game on the board does not allow that".into());
        let mut game = game.ok_or_else(refused)?;
        let mut link = game.link.take().ok_or_else(refused)?;
        change(&mut game, &mut link);
        self.replace_link_game(Game { link: Some(link), ..game });
        Ok(())
    }

    /// Puts `game` in place of the one on the board, and has the records follow.
    pub(super) fn replace_link_game(&mut self, game: Game) {
        let before = std::mem::replace(self.game_mut(), game.clone());
        match (self.review_index(&before), finished(&game)) {
            (Some(index), Some(ended)) => self.recent[index] = ended,
            (Some(index), None) => drop(self.recent.remove(index)),
            // The records were reset, or have moved on.
            (None, _) if is_over(&before) => {}
            (None, _) => self.keep_link_game_for_review(&game),
        }
    }

    pub(super) fn take_link_games(&mut self) -> Vec<Game> {
        let own = self.games.remove(&Mode::ByLink);
        own.into_iter().chain(self.links.drain(..).map(|it| it.0)).collect()
    }

    /// Each game that has no number of its own gets the next.
    pub(super) fn put_link_games(&mut self, mut games: Vec<Game>) {
        let mut links: Vec<_> = games.iter_mut().rev().filter_map(|it| it.link.as_mut()).collect();
        let mut highest = links.iter().map(|link| link.number).max().unwrap_or(0);
        let mut taken = vec![0];
        for link in &mut links {
            if taken.contains(&link.number) {
                highest = highest.saturating_add(1);
                link.number = highest;
            }
            taken.push(link.number);
        }
        let mut games = games.into_iter();
        if let Some(own) = games.next() {
            self.games.insert(Mode::ByLink, own);
        }
        self.links = games.map(OtherLinkGame).collect();
    }

    fn review_index(&self, game: &Game) -> Option<usize> {
        let Finished { mode, line, names, .. } = finished(game)?;
        self.recent.iter().rposition(|it| (it.mode, &it.line, &it.names) == (mode, &line, &names))
    }

    fn keep_link_game_for_review(&mut self, game: &Game) {
        let kept = self.review_index(game).map(|index| self.recent.remove(index));
        self.recent.extend(kept.or_else(|| finished(game)));
        self.recent.drain(..self.recent.len().saturating_sub(Finished::MOST_KEPT));
    }
}

fn is_over(game: &Game) -> bool {
    game.link_status() == Some(LinkStatus::Over)
}

fn finished(game: &Game) -> Option<Finished> {
    let named = || Game { names: game.shown_names(), ..game.clone() };
    is_over(game).then(|| Finished::new(Mode::ByLink, named()))
}

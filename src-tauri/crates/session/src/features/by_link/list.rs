//! The games by link that are held: the mode's own game, and the others beside it.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::features::records::recent::Finished;
use crate::game::Game;
use crate::game::facts::{Correspondence, Facts, LinkStatus};
use crate::game::mode::Mode;
use crate::game::players::Name;
use crate::game::setup::Setup;
use crate::game::table::{BoardChanged, Revision, Table};
use crate::now::Now;
use crate::part::{SavedValue, parts};
use crate::stamp::Stamp;

const MOST_GAMES: usize = 30;

/// A game by link other than the mode's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct OtherLinkGame(pub Game);

impl SavedValue for OtherLinkGame {
    fn damage(&self) -> Option<&'static str> {
        self.0.damage().or((!self.0.is_by_link()).then_some("it is no game by link"))
    }
}

parts! {
    struct LinkGames {
        /// All but the mode's own game, the one that was on the board last first.
        links: Vec<OtherLinkGame>,
        /// The name that the player typed last.
        #[serde(skip_serializing_if = "Name::is_empty")]
        nickname: Name,
    }
}

impl LinkGames {
    /// The one that was on the board last comes first.
    pub fn all<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Game> {
        table.games.get(&Mode::ByLink).into_iter().chain(self.links.iter().map(|it| &it.0))
    }

    pub(super) fn take(&mut self, table: &mut Table) -> Vec<Game> {
        let own = table.games.remove(&Mode::ByLink);
        own.into_iter().chain(self.links.drain(..).map(|it| it.0)).collect()
    }

    /// Each game that has no number of its own gets the next.
    pub(super) fn put(&mut self, table: &mut Table, mut games: Vec<Game>) {
        let mut links: Vec<_> = games.iter_mut().rev().filter_map(|it| it.link_mut()).collect();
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
            table.games.insert(Mode::ByLink, own);
        }
        self.links = games.map(OtherLinkGame).collect();
    }
}

/// What the commands of games by link work on. They are in the files beside this one too.
pub(crate) struct ByLink<'a> {
    pub held: &'a mut LinkGames,
    pub table: &'a mut Table,
    pub recent: &'a mut Vec<Finished>,
    pub revision: Revision,
    pub now: Now,
}

impl ByLink<'_> {
    pub(super) fn link_games(&self) -> impl Iterator<Item = &Game> {
        self.held.all(self.table)
    }

    /// The index of the game that the player saw as `stamp`, unless it has changed since.
    pub(super) fn find_link_game(&self, stamp: &Stamp) -> Result<usize, Failure> {
        self.link_games()
            .position(|game| Stamp::of(game) == *stamp)
            .ok_or(Failure::ChangedSinceAsked)
    }

    pub(super) fn show_link_game(&mut self, index: usize) {
        let mut games = self.held.take(self.table);
        games[..=index].rotate_right(1);
        self.held.put(self.table, games);
        self.table.mode = Mode::ByLink;
    }

    /// Puts a new game on the board. In a full list it takes the place of the finished one that was
    /// looked at longest ago, which moves to the records. Gives the friend in that one.
    pub(super) fn add_link_game(&mut self, mut game: Game) -> Result<Option<Name>, Failure> {
        let is_full = self.link_games().count() >= MOST_GAMES;
        if is_full && !self.link_games().any(is_over) {
            return Err(Failure::LinkGamesFull { most: MOST_GAMES });
        }
        let mut games = self.held.take(self.table);
        let displaced = games.iter().rposition(is_over).filter(|_| is_full);
        let displaced = displaced.map(|index| games.remove(index));
        for ended in displaced.iter().chain([&game]) {
            self.keep_link_game_for_review(ended);
        }
        if let Some(link) = game.link_mut() {
            link.number = 0;
        }
        games.insert(0, game);
        self.held.put(self.table, games);
        self.table.mode = Mode::ByLink;
        Ok(displaced.map(|game| game.shown_names().of(Side::Top).clone()))
    }

    /// Puts the rematch of the game on the board in front, whether it is new or held already.
    pub(super) fn open_rematch(&mut self) -> Result<Option<Name>, Failure> {
        let unfinished = || Failure::bad_request("only a finished game by link has a rematch");
        let rematch =
            self.table.game().rematch(self.now.today()).filter(|_| is_over(self.table.game()));
        let rematch = rematch.ok_or_else(unfinished)?;
        let id = |game: &Game| game.link().map(|link| link.id);
        let is_it = |game: &Game| id(game) == id(&rematch) && game.names.agree_with(&rematch.names);
        let Some(index) = self.link_games().position(is_it) else {
            return self.add_link_game(rematch);
        };
        self.show_link_game(index);
        Ok(None)
    }

    pub fn remove_link_game(&mut self, game: Stamp) -> Result<Option<BoardChanged>, Failure> {
        let index = self.find_link_game(&game)?;
        let is_on_board = index == 0 && self.table.mode == Mode::ByLink;
        let mut games = self.held.take(self.table);
        games.remove(index);
        if games.is_empty() && is_on_board {
            self.table.mode = Mode::Classic;
            let first = || Setup::first_game(Mode::Classic, self.now);
            self.table.games.entry(Mode::Classic).or_insert_with(first);
        }
        self.held.put(self.table, games);
        Ok(is_on_board.then_some(BoardChanged))
    }

    /// Puts `game`, once changed, in place of the one on the board. With none, the change is refused.
    pub(super) fn change_link_game(
        &mut self,
        game: Option<Game>,
        change: impl FnOnce(&mut Game, &mut Correspondence),
    ) -> Result<(), Failure> {
        let refused = || Failure::bad_request("the game on the board does not allow that");
        let mut game = game.ok_or_else(refused)?;
        let mut link = game.link().cloned().ok_or_else(refused)?;
        change(&mut game, &mut link);
        self.replace_link_game(Game { facts: Facts::ByLink(link), ..game });
        Ok(())
    }

    /// Puts `game` in place of the one on the board, and has the records follow.
    pub(super) fn replace_link_game(&mut self, game: Game) {
        let before = std::mem::replace(self.table.game_mut(), game.clone());
        match (self.review_index(&before), finished(&game)) {
            (Some(index), Some(ended)) => self.recent[index] = ended,
            (Some(index), None) => drop(self.recent.remove(index)),
            // The records were reset, or have moved on.
            (None, _) if is_over(&before) => {}
            (None, _) => self.keep_link_game_for_review(&game),
        }
    }

    fn review_index(&self, game: &Game) -> Option<usize> {
        let Finished { mode, line, names, .. } = finished(game)?;
        self.recent.iter().rposition(|it| (it.mode, &it.line, &it.names) == (mode, &line, &names))
    }

    fn keep_link_game_for_review(&mut self, game: &Game) {
        let kept = self.review_index(game).map(|index| self.recent.remove(index));
        if let Some(ended) = kept.or_else(|| finished(game)) {
            ended.keep_in(self.recent);
        }
    }
}

fn is_over(game: &Game) -> bool {
    game.link_status() == Some(LinkStatus::Over)
}

fn finished(game: &Game) -> Option<Finished> {
    let named = || Game { names: game.shown_names(), ..game.clone() };
    is_over(game).then(|| Finished::new(Mode::ByLink, named()))
}

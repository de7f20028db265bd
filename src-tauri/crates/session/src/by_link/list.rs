//! The games by link that are held: the mode's own game, and the others beside it.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use super::{Correspondence, LinkStatus};
use crate::game::{Finished, Game, Mode, Name, Names};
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

    /// The name that you gave last.
    pub fn your_link_name(&self) -> Name {
        let mut names = self.link_games().map(|game| game.names.of(Side::Bottom));
        names.find(|name| !name.is_empty()).cloned().unwrap_or_default()
    }

    pub fn show_link_game(&mut self, index: usize) {
        let mut games = self.take_link_games();
        games[..=index].rotate_right(1);
        self.put_link_games(games);
        self.mode = Mode::ByLink;
    }

    /// Puts a new game on the board. In a full list it takes the place of a finished one, which
    /// stays among the games for review.
    pub fn add_link_game(&mut self, game: Game) -> Result<(), Refusal> {
        let is_over = |game: &Game| game.link_status() == Some(LinkStatus::Over);
        let is_full = self.link_games().count() >= MOST_GAMES;
        if is_full && !self.link_games().any(is_over) {
            let failure = Failure::BadRequest(format!("{MOST_GAMES} games by link are under way"));
            return Err(Refusal::new(failure, Cause::LinkGamesFull { most: MOST_GAMES }));
        }
        let mut games = self.take_link_games();
        if let Some(oldest) = games.iter().rposition(is_over).filter(|_| is_full) {
            games.remove(oldest);
        }
        self.links = games.into_iter().map(OtherLinkGame).collect();
        self.update_link_game(game);
        Ok(())
    }

    /// Puts the rematch of the game on the board in front, whether it is new or held already.
    pub fn open_rematch(&mut self, now: Now) -> Result<(), Refusal> {
        let unfinished =
            || Failure::BadRequest("only a finished game by link has a rematch".into());
        let rematch = self.game().rematch(now.today()).ok_or_else(unfinished)?;
        let id = |game: &Game| game.link.map(|link| link.id);
        let is_it = |game: &Game| id(game) == id(&rematch) && game.names.agree_with(&rematch.names);
        let Some(index) = self.link_games().position(is_it) else {
            return self.add_link_game(rematch);
        };
        self.show_link_game(index);
        Ok(())
    }

    pub fn remove_link_game(&mut self, index: usize, now: Now) {
        let mut games = self.take_link_games();
        games.remove(index);
        if games.is_empty() && self.mode == Mode::ByLink {
            self.put(Mode::Classic, self.game_to_open(Mode::Classic, now));
        }
        self.put_link_games(games);
    }

    /// The turn on the board has left this device, and can no longer be taken back.
    pub fn mark_sent(&mut self) -> Result<(), Failure> {
        let mut game = self.game().clone();
        let id = game.link_to_send().ok_or(Failure::OutOfTurn)?.id;
        let shared = Some(game.line.moves().len());
        game.link = Some(Correspondence { id, shared, claimed: true });
        self.update_link_game(game);
        Ok(())
    }

    /// A name that a link may have carried stays, since it tells one friend's game from another's.
    pub fn name_yourself(&mut self, name: Name) -> Result<(), Failure> {
        let game = self.game_mut();
        if game.link.is_none_or(|link| link.claimed) {
            return Err(Failure::BadRequest(
                "a name is given before the first turn is sent".into(),
            ));
        }
        game.names = Names::new(name, game.names.of(Side::Top).clone());
        Ok(())
    }

    /// Puts `game` on the board in place of the mode's own, and keeps its end for review, once.
    pub(super) fn update_link_game(&mut self, game: Game) {
        let is_it = |kept: &Finished| {
            kept.mode == Mode::ByLink && (&kept.line, &kept.names) == (&game.line, &game.names)
        };
        let was_over = |held: &Game| held.link == game.link && held.is_over();
        let has_just_ended = game.link_status() == Some(LinkStatus::Over)
            && !self.games.get(&Mode::ByLink).is_some_and(was_over)
            && !self.recent.iter().any(is_it);
        self.put(Mode::ByLink, game);
        if has_just_ended {
            self.keep_for_review();
        }
    }

    pub(super) fn take_link_games(&mut self) -> Vec<Game> {
        let own = self.games.remove(&Mode::ByLink);
        own.into_iter().chain(self.links.drain(..).map(|it| it.0)).collect()
    }

    pub(super) fn put_link_games(&mut self, games: Vec<Game>) {
        let mut games = games.into_iter();
        if let Some(own) = games.next() {
            self.games.insert(Mode::ByLink, own);
        }
        self.links = games.map(OtherLinkGame).collect();
    }
}

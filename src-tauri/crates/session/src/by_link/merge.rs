//! Two devices' games by link as one list. A friend is waiting on each, so none may go.

use crate::game::Game;
use crate::protocol::cause::Cause;
use crate::state::State;
use crate::{Failure, Refusal};

/// Far more than several devices can have begun. Every view lists them all.
const MOST_MERGED: usize = 300;

impl State {
    /// Adds `others`. Of two copies of a game, the one that has gone further stays.
    pub fn with_link_games<'a>(
        mut self,
        others: impl Iterator<Item = &'a Game>,
    ) -> Result<Self, Refusal> {
        let (mut games, mut added) = (self.take_link_games(), Vec::new());
        for other in others {
            match games.iter_mut().find(|game| game.leads_to(other)) {
                Some(game) => game.clone_from(other),
                None => added.push(other.clone()),
            }
        }
        added.retain(|other| !games.iter().any(|game| other.leads_to(game)));
        games.extend(added);
        if games.len() > MOST_MERGED {
            let failure = Failure::BadFile(format!("that makes over {MOST_MERGED} games by link"));
            return Err(Refusal::new(failure, Cause::FileLinkGames { most: MOST_MERGED }));
        }
        self.put_link_games(games);
        Ok(self)
    }
}

impl Game {
    /// Whether `later` is this game by link, with all of its moves and as many of them sent.
    fn leads_to(&self, later: &Self) -> bool {
        let links = self.link.as_ref().zip(later.link.as_ref());
        links.is_some_and(|(own, its)| {
            own.id == its.id && own.claimed <= its.claimed && own.shared <= its.shared
        }) && self.line.leads_to(&later.line)
            && self.names.agree_with(&later.names)
    }
}

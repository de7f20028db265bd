//! Two devices' games by link as one list. A friend is waiting on each, so none may go.

use super::list::LinkGames;
use crate::failure::Failure;
use crate::game::Game;
use crate::game::table::Table;

/// Far more than several devices can have begun. Every view lists them all.
const MOST_MERGED: usize = 300;

impl LinkGames {
    /// Adds `others`. Of two copies of a game, the one that has gone further stays.
    pub fn merge<'a>(
        &mut self,
        table: &mut Table,
        others: impl Iterator<Item = &'a Game>,
    ) -> Result<(), Failure> {
        let (mut games, mut added) = (self.take(table), Vec::new());
        for other in others {
            match games.iter_mut().find(|game| game.leads_to(other)) {
                Some(game) => game.clone_from(other),
                None => added.push(other.clone()),
            }
        }
        added.retain(|other| !games.iter().any(|game| other.leads_to(game)));
        games.extend(added);
        if games.len() > MOST_MERGED {
            return Err(Failure::FileLinkGames { most: MOST_MERGED });
        }
        self.put(table, games);
        Ok(())
    }
}

impl Game {
    /// Whether `later` is this game by link, with all of its moves and as many of them sent.
    fn leads_to(&self, later: &Self) -> bool {
        let links = self.link().zip(later.link());
        links.is_some_and(|(own, its)| {
            own.id == its.id && own.claimed <= its.claimed && own.shared <= its.shared
        }) && self.line.leads_to(&later.line)
            && self.names.agree_with(&later.names)
    }
}

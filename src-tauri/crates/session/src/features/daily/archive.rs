//! Every date's Daily: the games left unfinished, and the targets found.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use mancala_engine::Answer;
use serde::{Deserialize, Serialize};

use super::boards::{deal_daily, is_daily};
use super::days::DailyRecords;
use crate::game::Game;
use crate::game::facts::Facts;
use crate::game::mode::Mode;
use crate::game::table::{BoardChanged, Table};
use crate::part::cached::Cached;
use crate::part::{SavedValue, parts};

/// A daily game that was under way when another date took the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Shelved(pub Game);

impl SavedValue for Shelved {
    fn damage(&self) -> Option<&'static str> {
        self.0.damage().or_else(|| (!is_daily(&self.0)).then_some("it is no daily game"))
    }
}

/// The winning margin that earns a date's third star.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Target(pub i8);

impl Target {
    pub fn of(answer: &Answer) -> Option<Self> {
        let margin = answer.margin(answer.best())?.stones().try_into().ok()?;
        Some(Self(margin)).filter(|target| target.damage().is_none())
    }
}

impl SavedValue for Target {
    fn damage(&self) -> Option<&'static str> {
        (!(1..=48).contains(&self.0)).then_some("it is no winning margin")
    }
}

parts! {
    struct Archive {
        shelf: Vec<Shelved>,
        /// Each takes a search to find, and the calendar needs a month of them.
        targets: Cached<BTreeMap<NaiveDate, Target>>,
    }
}

impl Archive {
    /// The game of `date` that is begun and unfinished, on the table or on the shelf.
    pub fn unfinished<'a>(&'a self, table: &'a Table, date: NaiveDate) -> Option<&'a Game> {
        let shelved = self.shelf.iter().map(|shelved| &shelved.0);
        let mut games = table.games.get(&Mode::Daily).into_iter().chain(shelved);
        games.find(|game| game.dealt == date && game.is_under_way())
    }

    /// The unfinished game of `date`, or else a new one.
    pub fn game_of(&self, table: &Table, date: NaiveDate, today: NaiveDate) -> Game {
        let new = deal_daily(date, today);
        let Some(game) = self.unfinished(table, date) else { return new };
        Game { facts: Facts::of_daily(new.facts.picked(), game.facts.is_late()), ..game.clone() }
    }

    /// The game that opening Daily shows: the last, unless it is another date's with nothing left
    /// to finish.
    pub fn game_to_open(&self, table: &Table, today: NaiveDate) -> Game {
        let last = table.games.get(&Mode::Daily);
        let current = last.filter(|game| game.dealt == today || game.is_under_way());
        current.cloned().unwrap_or_else(|| self.game_of(table, today, today))
    }

    /// Puts `game` on the board, which costs no other date its game.
    pub fn put(&mut self, table: &mut Table, game: Game) -> BoardChanged {
        self.shelf.extend(table.games.remove(&Mode::Daily).filter(Game::is_under_way).map(Shelved));
        self.shelf.retain(|shelved| shelved.0.dealt != game.dealt);
        table.put(Mode::Daily, game)
    }

    pub fn target(&self, date: NaiveDate) -> Option<i8> {
        self.targets.get(&date).map(|target| target.0)
    }

    /// Until its target has been found, a date has at most two.
    pub fn stars(&self, records: &DailyRecords, date: NaiveDate) -> u8 {
        match records.days.get(&date).map(|day| day.best) {
            None => 0,
            Some(..=0) => 1,
            Some(best) if self.target(date).is_some_and(|target| best >= target) => 3,
            Some(_) => 2,
        }
    }
}

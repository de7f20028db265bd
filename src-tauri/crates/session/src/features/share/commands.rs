//! The commands that read a game from a link or a text.

use mancala_rules::{LineText, Side};
use serde::Serialize;

use super::link::Link;
use crate::failure::Failure;
use crate::features::by_link::arrival::{Arrival, OwnMoves};
use crate::features::by_link::list::ByLink;
use crate::features::daily::archive::Archive;
use crate::features::daily::commands::Daily;
use crate::features::daily::days::DailyRecords;
use crate::features::share::pasted::reader;
use crate::features::share::pasted::tokens::Synonym;
use crate::features::share::pasted::view::Readings;
use crate::game::replay::Replay;
use crate::game::table::BoardChanged;
use crate::search::Oracle;

/// What a link has led to, for the UI to show.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Opened {
    /// The game by link that is now on the board.
    Arrival(Box<Arrival>),
    /// A game to step through.
    Study(Box<Replay>),
    /// A puzzle's id: give it to `open_puzzle`.
    Puzzle(String),
    #[serde(untagged)]
    #[cfg_attr(test, ts(type = "object"))]
    Nothing {},
}

pub(crate) struct Share<'a> {
    pub by_link: ByLink<'a>,
    pub archive: &'a mut Archive,
    pub daily_records: &'a DailyRecords,
}

impl Share<'_> {
    pub fn open_link(&mut self, link: String) -> Result<(Opened, Option<BoardChanged>), Failure> {
        Ok(match Link::parse(&link)? {
            Link::Daily(date) => (Opened::Nothing {}, Some(self.daily().follow_link(date)?)),
            Link::Puzzle(id) => (Opened::Puzzle(id), None),
            Link::Game(line) => (Opened::Study(Box::new(Replay::of(line))), None),
            Link::Turn(link) => {
                let arrival = self.by_link.receive(&link, OwnMoves::Ask)?;
                (Opened::Arrival(Box::new(arrival)), Some(BoardChanged))
            }
        })
    }

    pub fn study(&self, line: LineText) -> Result<Replay, Failure> {
        Ok(Replay::of(line.try_into()?))
    }

    pub fn list_readings(
        &self,
        text: String,
        synonyms: Option<Vec<Synonym>>,
        turn: Option<Side>,
    ) -> Result<Readings, Failure> {
        if cfg!(target_family = "wasm") {
            return Err(Failure::bad_request("the web app's reader is a module of its own"));
        }
        read_pasted(&text, synonyms, turn)
    }

    fn daily(&mut self) -> Daily<'_> {
        let (table, today) = (&mut *self.by_link.table, self.by_link.now.today());
        Daily {
            table,
            archive: self.archive,
            records: self.daily_records,
            oracle: Oracle(None),
            today,
        }
    }
}

pub(crate) fn read_pasted(
    text: &str,
    synonyms: Option<Vec<Synonym>>,
    turn: Option<Side>,
) -> Result<Readings, Failure> {
    reader::read(text, &synonyms.unwrap_or_default(), turn.unwrap_or(Side::Bottom))
}

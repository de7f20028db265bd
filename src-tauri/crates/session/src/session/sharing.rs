//! The commands that read a game from a link or a text.

use mancala_rules::Side;

use crate::game::{GameText, Mode};
use crate::protocol::reply::{Change, Response, Served, Update};
use crate::protocol::view::Replay;
use crate::share::link::Link;
use crate::share::pasted::{self, Readings, Synonym};
use crate::{Now, Session};

impl Session {
    pub(crate) fn open_link(&mut self, link: String, now: Now) -> Response<Update> {
        match Link::parse(&link)? {
            Link::Daily(None) => self.open_mode(Mode::Daily, now),
            Link::Daily(Some(date)) => self.follow_dated_link(date, now),
            Link::Puzzle(id) => {
                Served::view_after(Change { puzzle: Some(id), ..Change::default() })
            }
            Link::Turn(link) => self.receive(&link, now),
            Link::Game(line) => {
                Served::view_after(Change { study: Some(Replay::of(line)), ..Change::default() })
            }
        }
    }

    pub(crate) fn study(&mut self, line: GameText, _: Now) -> Response<Replay> {
        Served::ready(Replay::of(line.try_into()?))
    }

    pub(crate) fn list_readings(
        &mut self,
        text: String,
        synonyms: Option<Vec<Synonym>>,
        turn: Option<Side>,
        _: Now,
    ) -> Response<Readings> {
        let (synonyms, turn) = (synonyms.unwrap_or_default(), turn.unwrap_or(Side::Bottom));
        Served::ready(pasted::read(&text, &synonyms, turn)?)
    }
}

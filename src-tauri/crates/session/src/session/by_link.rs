//! The commands of games by link.

use mancala_rules::Side;

use crate::by_link::{Arrival, GameLink, OwnMoves, Variant};
use crate::game::{Game, Mode, Name};
use crate::protocol::reply::{Change, Response, Served, Update};
use crate::protocol::stamp::Stamp;
use crate::{Now, Session};

impl Session {
    pub(crate) fn new_link_game(
        &mut self,
        variant: Variant,
        name: Name,
        label: Option<Name>,
        now: Now,
    ) -> Response<Update> {
        let game = Game::invitation(variant, name.clone(), label.unwrap_or_default(), now);
        let displaced = self.state.add_link_game(game)?;
        self.state.nickname = name;
        self.show_link_game(displaced)
    }

    pub(crate) fn open_link_game(&mut self, game: Stamp, _: Now) -> Response<Update> {
        self.state.show_link_game(self.state.find_link_game(&game)?);
        self.show_link_game(None)
    }

    pub(crate) fn remove_link_game(&mut self, game: Stamp, now: Now) -> Response<Update> {
        let index = self.state.find_link_game(&game)?;
        if index == 0 && self.state.mode == Mode::ByLink {
            self.board_changed();
        }
        self.edit().remove_link_game(index, now);
        Served::view()
    }

    pub(crate) fn name_yourself(&mut self, name: Name, _: Now) -> Response<Update> {
        self.state.name_yourself(name)?;
        self.changed = true;
        Served::view()
    }

    pub(crate) fn label_link_game(
        &mut self,
        revision: u32,
        label: Name,
        _: Now,
    ) -> Response<Update> {
        self.check(revision)?;
        self.state.label_link_game(label)?;
        self.changed = true;
        Served::view()
    }

    pub(crate) fn take_seat(&mut self, revision: u32, side: Side, _: Now) -> Response<Update> {
        self.check(revision)?;
        self.state.take_seat(side)?;
        self.show_link_game(None)
    }

    pub(crate) fn mark_sent(&mut self, revision: u32, _: Now) -> Response<Update> {
        self.check(revision)?;
        self.state.mark_sent()?;
        self.board_changed();
        Served::view()
    }

    pub(crate) fn mark_unsent(&mut self, revision: u32, _: Now) -> Response<Update> {
        self.check(revision)?;
        self.state.mark_unsent()?;
        self.board_changed();
        Served::view()
    }

    pub(crate) fn rematch(&mut self, revision: u32, now: Now) -> Response<Update> {
        self.check(revision)?;
        let displaced = self.state.open_rematch(now)?;
        self.show_link_game(displaced)
    }

    pub(crate) fn accept_link(&mut self, link: String, now: Now) -> Response<Update> {
        let arrival =
            self.state.receive(&GameLink::parse(&link)?, OwnMoves::Accept, now.today())?;
        self.arrive(arrival)
    }

    pub(super) fn receive(&mut self, link: &GameLink, now: Now) -> Response<Update> {
        let arrival = self.state.receive(link, OwnMoves::Ask, now.today())?;
        self.arrive(arrival)
    }

    fn show_link_game(&mut self, displaced: Option<Name>) -> Response<Update> {
        self.arrive(Arrival::new(self.state.game(), None, displaced))
    }

    fn arrive(&mut self, arrival: Arrival) -> Response<Update> {
        self.board_changed();
        Served::view_after(Change { arrival: Some(Box::new(arrival)), ..Change::default() })
    }
}

//! A move made stone by stone, as a person makes it: the steps that every game's is made of.

use std::mem::take;

use crate::{Event, Pit, Place, Position, Side};

/// Where a game's sowings drop their stones.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    /// Every lap passes over the pit that was emptied.
    pub skips_origin: bool,
    /// The mover's store is sown too.
    pub has_store: bool,
    /// Of two stones or more, the first goes back into that pit.
    pub leaves_one: bool,
}

impl Route {
    /// The places that `stones` from `origin` go over, each with whether it gets a stone.
    pub fn places(
        self,
        origin: Place,
        stones: u8,
        mover: Side,
        pits: u8,
    ) -> impl Iterator<Item = (Place, bool)> {
        let next = move |place: &Place| Some(place.next(mover, pits));
        let onward = std::iter::successors(next(&origin), next)
            .filter(move |place| self.has_store || place.pit().is_some())
            .map(move |place| (place, place != origin || !self.skips_origin));
        (self.leaves_one && stones > 1).then_some((origin, true)).into_iter().chain(onward)
    }
}

/// A move under way, which reports each step that it takes.
pub(crate) struct Hand<'a> {
    pub board: Position,
    pub mover: Side,
    pub report: &'a mut dyn FnMut(Event),
}

impl Hand<'_> {
    /// Lifts a pit and sows it; returns where the last stone landed.
    pub fn sow(&mut self, from: Place, route: Route) -> Place {
        let mut stones = take(self.board.at(from));
        (self.report)(Event::Lift { from, stones });
        let lifted = stones;
        for (place, gets_stone) in route.places(from, stones, self.mover, self.board.pits()) {
            if !gets_stone {
                (self.report)(Event::Skip { over: place });
                continue;
            }
            *self.board.at(place) += 1;
            (self.report)(Event::Drop { into: place });
            if place == from && stones == lifted {
                (self.report)(Event::StoneStays { pit: from });
            }
            stones -= 1;
            if stones == 0 {
                return place;
            }
        }
        unreachable!("a route has no end")
    }

    /// The pit across from `landing`, if the last stone lies alone there in the mover's row.
    pub fn opposite_lone_stone(&self, landing: Place) -> Option<Place> {
        let pit = landing.pit().filter(|_| landing.side() == self.mover)?;
        let opposite = Place::in_row(!self.mover, pit.opposite(self.board.pits()));
        (self.board.stones(landing) == 1).then_some(opposite)
    }

    /// `pits` begin with the one in which the last stone landed.
    pub fn capture(&mut self, pits: Vec<Place>) {
        let into = Place::store(self.mover);
        let stones = self.gather(pits.iter().copied(), into);
        (self.report)(Event::Capture { pits, stones, into });
    }

    /// A last stone in the store earns another move.
    pub fn end_move(self, landing: Place) -> Position {
        if landing.pit().is_some() {
            return self.board.with_turn_unchecked(Some(!self.mover));
        }
        (self.report)(Event::ExtraTurn { side: self.mover });
        self.board
    }

    /// Each row goes to the store of the side that `taker` gives for its owner.
    pub fn end_game(mut self, taker: fn(Side) -> Side) -> Position {
        for side in [Side::Bottom, Side::Top] {
            let row = Pit::row(self.board.pits()).map(|pit| Place::in_row(side, pit));
            let into = Place::store(taker(side));
            let stones = self.gather(row, into);
            if stones > 0 {
                (self.report)(Event::Sweep { side, stones, into });
            }
        }
        (self.report)(Event::End);
        self.board.with_turn_unchecked(None)
    }

    fn gather(&mut self, pits: impl Iterator<Item = Place>, store: Place) -> u8 {
        let stones = pits.map(|place| take(self.board.at(place))).sum();
        *self.board.at(store) += stones;
        stones
    }
}

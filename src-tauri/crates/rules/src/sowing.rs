//! A move made stone by stone, as a person makes it.

use std::mem::take;

use thiserror::Error;

use crate::{Capture, Event, Lap, Pit, Place, Position, Rules, Side, Sowing};

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// The board has fewer pits.
    #[error("this board has no pit {0}")]
    NoSuchPit(Pit),
    /// The pit holds no stone.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
}

/// The first move of a sequence that cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("move {number}: {cause}")]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its place in the sequence, from 1.
    pub number: usize,
    /// What is wrong with it.
    pub cause: MoveError,
}

impl Position {
    /// The position after the side to move sows `pit`.
    pub fn sow(&self, pit: Pit, rules: Rules) -> Result<Self, MoveError> {
        self.sow_reporting(pit, rules, |_| {})
    }

    /// Like [`sow`](Self::sow), with everything that happened on the way.
    pub fn sow_with_events(&self, pit: Pit, rules: Rules) -> Result<(Self, Vec<Event>), MoveError> {
        let mut events = Vec::new();
        let after = self.sow_reporting(pit, rules, |event| events.push(event))?;
        Ok((after, events))
    }

    /// The position after `moves`, each made by whoever is then to move.
    pub fn play(&self, moves: &[Pit], rules: Rules) -> Result<Self, IllegalMove> {
        moves.iter().zip(1..).try_fold(*self, |position, (&pit, number)| {
            position.sow(pit, rules).map_err(|cause| IllegalMove { number, cause })
        })
    }

    fn sow_reporting(
        &self,
        pit: Pit,
        rules: Rules,
        report: impl FnMut(Event),
    ) -> Result<Self, MoveError> {
        let mover = self.turn().ok_or(MoveError::GameOver)?;
        match self.row(mover).get(pit.index()) {
            None => Err(MoveError::NoSuchPit(pit)),
            Some(0) => Err(MoveError::EmptyPit(pit)),
            Some(_) => Ok(Move { board: *self, mover, rules, report }.make(pit)),
        }
    }
}

/// A move under way. Until it ends, `board` lacks the stones that are in the hand.
struct Move<R> {
    board: Position,
    mover: Side,
    rules: Rules,
    report: R,
}

impl<R: FnMut(Event)> Move<R> {
    fn make(mut self, pit: Pit) -> Position {
        let mut last = self.sow_from(Place::in_row(self.mover, pit));
        // A relay always ends: every lap leaves a stone in the store.
        while self.rules.sowing() == Sowing::Relay
            && last.pit().is_some()
            && *self.board.at(last) > 1
        {
            last = self.sow_from(last);
        }
        self.capture_at(last);

        let turn = if self.board.has_empty_row() {
            self.sweep();
            None
        } else if last.pit().is_none() {
            (self.report)(Event::ExtraTurn { side: self.mover });
            Some(self.mover)
        } else {
            Some(!self.mover)
        };
        self.board.with_turn(turn)
    }

    /// Lifts a pit and sows it; returns where the last stone landed.
    fn sow_from(&mut self, from: Place) -> Place {
        let stones = take(self.board.at(from));
        (self.report)(Event::Lift { from, stones });
        let mut place = from;
        for _ in 0..stones {
            place = place.next(self.mover, self.board.pits());
            if place == from && self.rules.lap() == Lap::Skip {
                (self.report)(Event::Skip { over: place });
                place = place.next(self.mover, self.board.pits());
            }
            *self.board.at(place) += 1;
            (self.report)(Event::Drop { into: place });
        }
        place
    }

    fn capture_at(&mut self, landing: Place) {
        let Some(pit) = landing.pit() else { return };
        if landing.side() != self.mover || *self.board.at(landing) != 1 {
            return;
        }
        let opposite = Place::in_row(!self.mover, pit.opposite(self.board.pits()));
        if self.rules.capture().takes(*self.board.at(opposite)) {
            let stones = self.bank(self.mover, [landing, opposite]);
            (self.report)(Event::Capture { landing, opposite, stones });
        } else if self.rules.capture() == Capture::Standard {
            (self.report)(Event::NothingOpposite { landing, opposite });
        }
    }

    fn sweep(&mut self) {
        for side in [Side::Bottom, Side::Top] {
            let row = Pit::row(self.board.pits()).map(|pit| Place::in_row(side, pit));
            let stones = self.bank(side, row);
            if stones > 0 {
                (self.report)(Event::Sweep { side, stones });
            }
        }
        (self.report)(Event::End);
    }

    /// Empties `pits` into `side`'s store; returns how many stones moved.
    fn bank(&mut self, side: Side, pits: impl IntoIterator<Item = Place>) -> u8 {
        let stones = pits.into_iter().map(|place| take(self.board.at(place))).sum();
        *self.board.at(Place::store(side)) += stones;
        stones
    }
}

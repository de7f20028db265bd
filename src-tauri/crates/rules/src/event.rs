//! What happens during a move, in the order that a player sees it.

use serde::Serialize;

use crate::{Place, Side};

/// What ends a game of Oware.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum StopReason {
    /// A store holds more than half of the stones.
    Majority,
    /// The side to move cannot reach the other's empty row.
    CannotFeed,
    /// The position has been there before, with the same side to move.
    Repeat,
}

/// One step of a move. Replaying a move's events on the old position gives the new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "MoveEvent"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    /// A pit is emptied into the hand. A relay move has several.
    Lift {
        /// The pit.
        from: Place,
        /// How many it held.
        stones: u8,
    },
    /// One stone leaves the hand.
    Drop {
        /// Where it lands.
        into: Place,
    },
    /// That stone was the first, and went back into the pit that it came from.
    StoneStays {
        /// That pit.
        pit: Place,
    },
    /// The hand passes over the pit that it emptied.
    Skip {
        /// That pit.
        over: Place,
    },
    /// Some pits go to the mover's store.
    Capture {
        /// The first is where the last stone landed.
        pits: Vec<Place>,
        /// The stones of them all.
        stones: u8,
        /// The store.
        into: Place,
    },
    /// The last stone would have captured, had there been stones opposite.
    NothingOpposite {
        /// Where the last stone landed.
        landing: Place,
        /// The empty pit across from it.
        opposite: Place,
    },
    /// These pits would have been captured, but they hold all that the opponent has.
    CaptureRefused {
        /// The first is where the last stone landed.
        pits: Vec<Place>,
    },
    /// The mover has no stones left, so the next move must bring some.
    MustFeed {
        /// Who makes that move.
        side: Side,
    },
    /// A game of Oware is about to end.
    Stop {
        /// Why.
        reason: StopReason,
    },
    /// The last stone landed in the mover's store, and the game goes on.
    ExtraTurn {
        /// The mover.
        side: Side,
    },
    /// The game is ending, and a row goes to a store.
    Sweep {
        /// The owner of the swept row.
        side: Side,
        /// How many it held.
        stones: u8,
        /// The store.
        into: Place,
    },
    /// The game is over.
    End,
}

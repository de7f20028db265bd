//! What happens during a move, in the order that a player sees it.

use serde::Serialize;

use crate::{Place, Side};

/// One step of a move. Replaying a move's events on the old position gives the new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "MoveEvent"))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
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
    /// The hand passes over the pit that it emptied.
    Skip {
        /// That pit.
        over: Place,
    },
    /// The last stone and those opposite go to the mover's store.
    Capture {
        /// Where the last stone landed.
        landing: Place,
        /// The pit across from it.
        opposite: Place,
        /// The stones of both pits together.
        stones: u8,
    },
    /// The last stone would have captured, had there been stones opposite.
    NothingOpposite {
        /// Where the last stone landed.
        landing: Place,
        /// The empty pit across from it.
        opposite: Place,
    },
    /// The last stone landed in the mover's store, and the game goes on.
    ExtraTurn {
        /// The mover.
        side: Side,
    },
    /// One row is empty, so the other goes to its owner's store.
    Sweep {
        /// The owner of the swept row.
        side: Side,
        /// How many it held.
        stones: u8,
    },
    /// The game is over.
    End,
}

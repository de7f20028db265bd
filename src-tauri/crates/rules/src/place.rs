//! Names for the parts of the board.

use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::MAX_PITS;

/// One of the two players, named after the row that they own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    /// You, or Player 1.
    Bottom,
    /// The computer, or Player 2.
    Top,
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Bottom => Self::Top,
            Self::Top => Self::Bottom,
        }
    }
}

/// A pit's number, from 1 in sowing order: the highest is next to its owner's store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(try_from = "u8")]
pub struct Pit(u8);

impl TryFrom<u8> for Pit {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("no board has such a pit")
    }
}

impl Pit {
    /// The pit with this number, if any board has one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= MAX_PITS { Some(Self(number)) } else { None }
    }

    /// The number that players see, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The pit's index in its row, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) fn row(pits: u8) -> impl DoubleEndedIterator<Item = Self> {
        (1..=pits).map(Self)
    }

    pub(crate) const fn opposite(self, pits: u8) -> Self {
        Self(pits + 1 - self.0)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Somewhere that stones can lie: a pit or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Place {
    side: Side,
    /// Absent for the store.
    pit: Option<Pit>,
}

impl Place {
    /// One of `side`'s pits.
    pub const fn in_row(side: Side, pit: Pit) -> Self {
        Self { side, pit: Some(pit) }
    }

    /// `side`'s store.
    pub const fn store(side: Side) -> Self {
        Self { side, pit: None }
    }

    /// The owner.
    pub const fn side(self) -> Side {
        self.side
    }

    /// The pit, or `None` for a store.
    pub const fn pit(self) -> Option<Pit> {
        self.pit
    }

    /// The next place counter-clockwise that `mover` sows into.
    pub(crate) fn next(self, mover: Side, pits: u8) -> Self {
        match self.pit {
            Some(Pit(number)) if number < pits => Self::in_row(self.side, Pit(number + 1)),
            Some(_) if self.side == mover => Self::store(mover),
            _ => Self::in_row(!self.side, Pit(1)),
        }
    }
}

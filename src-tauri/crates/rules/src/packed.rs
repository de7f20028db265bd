//! A move made a machine word at a time, for searches.
//!
//! Each row is one `u64` with a byte for each pit, seen from the side to move. Stores are left
//! out, because what is still to be gained does not depend on them:
//!
//! ```text
//! byte    7   6   5   4   3   2   1   0
//! own     0  p7  p6  p5  p4  p3  p2  p1
//! other   0  p7  p6  p5  p4  p3  p2  p1
//! ```
//!
//! A sowing adds one precomputed word to each row, whatever its length and the lap rule.

use serde::{Deserialize, Serialize};

use crate::games::{kalah, mangala, oware};
use crate::{CaptureRule, HouseRules, MAX_PITS, Pit, Place, Position, Row, Rules, Side, Trail};

/// The pits of a game that is not over, seen from the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Packed {
    own: Row,
    other: Row,
}

impl Packed {
    /// The pits of `position`, or `None` if its game is over.
    pub fn new(position: &Position) -> Option<Self> {
        let row = |side| Row::new(position.row(side));
        position.turn().map(|mover| Self { own: row(mover), other: row(!mover) })
    }

    /// The mover's row.
    #[inline]
    pub const fn own(self) -> Row {
        self.own
    }

    /// The opponent's row.
    #[inline]
    pub const fn other(self) -> Row {
        self.other
    }

    /// The stones in the mover's pit at `index`, from 0.
    #[inline]
    pub const fn stones(self, index: usize) -> u8 {
        self.own.stones(index)
    }

    /// The indices of the mover's pits that hold stones, lowest first.
    #[inline]
    pub fn sowable(self) -> impl Iterator<Item = usize> {
        self.own.sowable()
    }

    /// The stones in both rows.
    #[inline]
    pub const fn stones_in_play(self) -> i32 {
        self.own.plus(self.other).total()
    }
}

/// Who moves after a sowing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Then {
    /// The same side.
    Again,
    /// The other side.
    Pass,
    /// Nobody.
    #[default]
    Over,
}

/// The outcome of [`Sower::sow`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sown {
    /// The pits, seen from whoever moves next; empty once the game is over.
    pub board: Packed,
    /// How much the mover's margin grew, the final sweep included.
    pub gain: i32,
    /// Who moves next.
    pub then: Then,
}

impl Sown {
    #[inline(always)]
    pub(crate) fn over(gain: i32) -> Self {
        Self { board: Packed::default(), gain, then: Then::Over }
    }

    /// `own` is the row of the side that has just sown.
    #[inline(always)]
    pub(crate) fn going_on(own: Row, other: Row, gain: i32, again: bool) -> Self {
        if again {
            Self { board: Packed { own, other }, gain, then: Then::Again }
        } else {
            Self { board: Packed { own: other, other: own }, gain, then: Then::Pass }
        }
    }
}

/// A single sowing as far as the mover's row decides it, before any capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowSowing {
    /// The mover's row afterwards.
    pub own: Row,
    /// The stones dropped into the opponent's row.
    pub given: Row,
    /// Whether the last stone reached the store.
    pub again: bool,
    /// Where the last stone lies, if it can capture from there.
    pub strike: Option<Strike>,
}

/// A place from which a last stone can capture, if the opponent's row is right for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strike {
    /// Alone in this pit of the mover's, which is captured too.
    Alone(usize),
    /// In this pit of the opponent's.
    Across(usize),
}

/// What sowing some count of stones from some pit adds, and where it ends.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spread {
    /// The top byte counts the stones that reach the store.
    pub own: Row,
    pub other: Row,
    pub last: u8,
}

impl Spread {
    fn and_one_in(self, last: usize) -> Self {
        let mut rows = [self.own, self.other];
        rows[last / FAR] = rows[last / FAR].plus(Row::one(last % FAR));
        Self { own: rows[0], other: rows[1], last: last as u8 }
    }
}

/// Places as the table numbers them: the mover's pits from 0, the store, the far pits from 8.
pub(crate) const STORE: usize = 7;
pub(crate) const FAR: usize = 8;

/// Sows [`Packed`] boards of one size under one rule set.
#[derive(Clone, Debug)]
pub struct Sower {
    pits: usize,
    rules: Rules,
    sees_captures: bool,
    /// By count, then place: the small counts that searches meet lie close together.
    spreads: Box<[[Spread; 16]; 128]>,
}

impl Sower {
    /// Tabulates every sowing on a board of `pits` pits a side, which is at most [`MAX_PITS`].
    pub fn new(pits: u8, rules: Rules) -> Self {
        assert!(pits <= MAX_PITS, "a row has at most {MAX_PITS} pits");
        let number = |place: Place| match (place.side(), place.pit()) {
            (_, None) => STORE,
            (Side::Bottom, Some(pit)) => pit.index(),
            (Side::Top, Some(pit)) => FAR + pit.index(),
        };
        let mut spreads = Box::new([[Spread::default(); 16]; 128]);
        for side in [Side::Bottom, Side::Top] {
            for from in Pit::row(pits).map(|pit| Place::in_row(side, pit)) {
                let drops = |stones| {
                    let places = rules.route().places(from, stones, Side::Bottom, pits);
                    places.filter(|&(_, gets_stone)| gets_stone).map(|(place, _)| number(place))
                };
                // A single stone may take another way than the first of several.
                let several = spreads[1..].iter_mut().zip(drops(2));
                several.fold(Spread::default(), |before, (by_place, last)| {
                    by_place[number(from)] = before.and_one_in(last);
                    by_place[number(from)]
                });
                spreads[1][number(from)] =
                    drops(1).take(1).fold(Spread::default(), Spread::and_one_in);
            }
        }
        Self { pits: pits.into(), rules, sees_captures: true, spreads }
    }

    /// The same sowings as a player sees them who forgets that stones can be captured.
    pub fn overlooking_captures(self) -> Self {
        let rules = match self.rules {
            Rules::Kalah(house) => HouseRules { capture: CaptureRule::None, ..house }.into(),
            Rules::Mangala | Rules::Oware => self.rules,
        };
        Self { rules, sees_captures: false, ..self }
    }

    pub(crate) const fn sees_captures(&self) -> bool {
        self.sees_captures
    }

    /// The number of pits a side.
    #[inline]
    pub const fn pits(&self) -> usize {
        self.pits
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Sows the mover's pit at `index`, from 0, which must hold stones.
    #[inline(always)]
    pub fn sow(&self, board: Packed, index: usize) -> Sown {
        debug_assert!(index < self.pits && board.stones(index) > 0);
        match self.rules {
            Rules::Kalah(house) => kalah::sow_packed(self, board, index, house),
            Rules::Mangala | Rules::Oware => self.sow_out_of_line(board, index),
        }
    }

    /// Inlined into the searches, the other games would slow Kalah's.
    #[inline(never)]
    fn sow_out_of_line(&self, board: Packed, index: usize) -> Sown {
        if self.rules == Rules::Mangala {
            mangala::sow_packed(self, board, index)
        } else {
            oware::sow_packed(self, board, index)
        }
    }

    /// Like [`sow`](Self::sow), which does not see all the ends of a game of Oware. `trail` ends
    /// with `board`, on which the mover's store is `lead` ahead.
    #[inline(always)]
    pub fn sow_after(&self, trail: &Trail, board: Packed, lead: i32, index: usize) -> Sown {
        let sown = self.sow(board, index);
        if self.rules == Rules::Oware { oware::judge(sown, lead, trail) } else { sown }
    }

    /// The mover's row, without the pits that may not be sown.
    #[inline(always)]
    pub fn allowed(&self, board: Packed) -> Row {
        match self.rules {
            Rules::Kalah(_) | Rules::Mangala => board.own,
            Rules::Oware => oware::allowed(board.own, board.other, self.pits),
        }
    }

    /// Sows the pit at `index` of the row `own` against any opposing row. Not for a relay, or Oware.
    #[inline]
    pub fn sow_row(&self, own: Row, index: usize) -> RowSowing {
        let spread = self.spread(index, own.stones(index));
        let (own, last) = (own.emptied(index).plus(spread.own).emptied(STORE), spread.last.into());
        let strike = match last {
            FAR.. if self.rules == Rules::Mangala => Some(Strike::Across(last - FAR)),
            _ => lies_alone(own, last).then_some(Strike::Alone(last)),
        };
        RowSowing { own, given: spread.other, again: last == STORE, strike }
    }

    /// The pit of `other`, the opponent's row after the sowing, that `strike` captures.
    #[inline(always)]
    pub fn captured_by(&self, strike: Strike, other: Row) -> Option<usize> {
        match (self.rules, strike) {
            (Rules::Kalah(house), Strike::Alone(pit)) => {
                kalah::captured_by(pit, other, self.pits, house.capture)
            }
            (Rules::Mangala, Strike::Alone(pit)) => {
                mangala::captured_by(pit, true, other, self.pits)
            }
            (Rules::Mangala, Strike::Across(pit)) => {
                mangala::captured_by(FAR + pit, false, other, self.pits)
            }
            (Rules::Kalah(_), Strike::Across(_)) | (Rules::Oware, _) => None,
        }
    }

    /// The masks change no valid index; they spare the bounds checks.
    #[inline(always)]
    pub(crate) fn spread(&self, place: usize, stones: u8) -> &Spread {
        &self.spreads[usize::from(stones) & 127][place & 15]
    }
}

#[inline(always)]
pub(crate) const fn lies_alone(own: Row, last: usize) -> bool {
    last < STORE && own.stones(last) == 1
}

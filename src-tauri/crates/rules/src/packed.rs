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

use crate::{Lap, MAX_PITS, Pit, Place, Position, Rules, Side, Sowing};

/// The pits of a game that is not over, seen from the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Packed {
    own: u64,
    other: u64,
}

impl Packed {
    /// The pits of `position`, or `None` if its game is over.
    pub fn new(position: &Position) -> Option<Self> {
        let word = |side| {
            position.row(side).iter().rev().fold(0, |word, &stones| word << 8 | u64::from(stones))
        };
        position.turn().map(|mover| Self { own: word(mover), other: word(!mover) })
    }

    /// The mover's row: pit 1 in the lowest byte.
    #[inline]
    pub const fn own(self) -> u64 {
        self.own
    }

    /// The opponent's row: pit 1 in the lowest byte.
    #[inline]
    pub const fn other(self) -> u64 {
        self.other
    }

    /// The stones in the mover's pit at `index`, from 0.
    #[inline]
    pub const fn stones(self, index: usize) -> u8 {
        byte(self.own, index)
    }

    /// The indices of the mover's pits that hold stones, lowest first.
    #[inline]
    pub fn sowable(self) -> impl Iterator<Item = usize> {
        let mut flags = occupied(self.own);
        std::iter::from_fn(move || {
            let index = (flags != 0).then(|| flags.trailing_zeros() as usize / 8);
            flags &= flags.wrapping_sub(1);
            index
        })
    }

    /// How many of the mover's pits hold stones.
    #[inline]
    pub const fn choices(self) -> i32 {
        sum(occupied(self.own))
    }

    /// The same pits with the other side to move.
    #[inline]
    pub const fn flipped(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The stones in the mover's row.
    #[inline]
    pub const fn own_stones(self) -> i32 {
        sum(self.own)
    }

    /// The stones in both rows.
    #[inline]
    pub const fn stones_in_play(self) -> i32 {
        sum(self.own + self.other)
    }
}

/// Who moves after a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    /// The same side.
    Again,
    /// The other side.
    Pass,
    /// Nobody.
    Over,
}

/// The outcome of [`Sower::sow`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sown {
    /// The pits, seen from whoever moves next; empty once the game is over.
    pub board: Packed,
    /// How much the mover's margin grew, the final sweep included.
    pub gain: i32,
    /// Who moves next.
    pub then: Then,
}

/// What sowing some count of stones from some pit adds, and where it ends.
#[derive(Clone, Copy, Debug, Default)]
struct Spread {
    /// The top byte counts the stones that reach the store.
    own: u64,
    other: u64,
    last: u8,
}

/// Places as the table numbers them: the mover's pits from 0, the store, the far pits from 8.
const STORE: usize = 7;
const FAR: usize = 8;
const PITS_MASK: u64 = u64::MAX >> 8;

/// Sows [`Packed`] boards of one size under one rule set.
#[derive(Clone, Debug)]
pub struct Sower {
    pits: usize,
    rules: Rules,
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
                let (mut place, mut added) = (from, [0_u64; 2]);
                for by_place in &mut spreads[1..] {
                    place = place.next(Side::Bottom, pits);
                    if place == from && rules.lap() == Lap::Skip {
                        place = place.next(Side::Bottom, pits);
                    }
                    let last = number(place);
                    added[last / FAR] += 1 << (8 * (last % FAR));
                    by_place[number(from)] =
                        Spread { own: added[0], other: added[1], last: last as u8 };
                }
            }
        }
        Self { pits: pits.into(), rules, spreads }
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
        let (mut own, mut other) = (board.own & !mask(index), board.other);
        let mut spread = self.spread(index, board.stones(index));
        let last = loop {
            own += spread.own;
            other += spread.other;
            let last = usize::from(spread.last);
            if self.rules.sowing() == Sowing::Single || last == STORE {
                break last;
            }
            let row = if last < FAR { &mut own } else { &mut other };
            let stones = byte(*row, last % FAR);
            if stones == 1 {
                break last;
            }
            *row &= !mask(last % FAR);
            spread = self.spread(last, stones);
        };

        let mut gain = i32::from(byte(own, STORE));
        own &= PITS_MASK;
        if last < STORE && byte(own, last) == 1 {
            let opposite = self.pits - 1 - last;
            if self.rules.capture().takes(byte(other, opposite)) {
                gain += 1 + i32::from(byte(other, opposite));
                own &= !mask(last);
                other &= !mask(opposite);
            }
        }

        if own == 0 || other == 0 {
            Sown { board: Packed::default(), gain: gain + sum(own) - sum(other), then: Then::Over }
        } else if last == STORE {
            Sown { board: Packed { own, other }, gain, then: Then::Again }
        } else {
            Sown { board: Packed { own: other, other: own }, gain, then: Then::Pass }
        }
    }

    /// The masks change no valid index; they spare the bounds checks.
    #[inline(always)]
    fn spread(&self, place: usize, stones: u8) -> &Spread {
        &self.spreads[usize::from(stones) & 127][place & 15]
    }
}

#[inline(always)]
const fn byte(row: u64, index: usize) -> u8 {
    (row >> (8 * index)) as u8
}

#[inline(always)]
const fn mask(index: usize) -> u64 {
    0xff << (8 * index)
}

/// A 1 in each byte that is not zero. No pit holds 128 stones, so adding 127 cannot carry out.
#[inline(always)]
const fn occupied(row: u64) -> u64 {
    (row + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
}

/// Adds up a word's bytes. No byte carries, because a board holds fewer than 256 stones.
#[inline(always)]
const fn sum(row: u64) -> i32 {
    (row.wrapping_mul(0x0101_0101_0101_0101) >> 56) as i32
}

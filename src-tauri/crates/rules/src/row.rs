//! One side's pits in a machine word.

use serde::{Deserialize, Serialize};

use crate::{MAX_PITS, MAX_STONES};

const ONES: u64 = 0x0101_0101_0101_0101;

/// One side's pits, a byte each with pit 1 in the lowest. Pits are named by index, from 0.
///
/// No arithmetic here carries from one byte into the next, because a board holds under 128 stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Row(u64);

impl Row {
    pub(crate) fn new(counts: &[u8]) -> Self {
        Self(counts.iter().rev().fold(0, |word, &stones| word << 8 | u64::from(stones)))
    }

    pub(crate) const fn one(index: usize) -> Self {
        Self(1 << (8 * index))
    }

    /// Every row of `pits` pits that holds `stones`, in dictionary order: by pit 1, then pit 2.
    /// So moving stones toward the store always gives an earlier row.
    pub fn all(pits: usize, stones: u8) -> impl Iterator<Item = Self> {
        assert!((1..=MAX_PITS.into()).contains(&pits) && stones <= MAX_STONES);
        let in_last_pit = move |stones: u8| Self(u64::from(stones) << (8 * (pits - 1)));
        std::iter::successors(Some(in_last_pit(stones)), move |row| {
            // The last occupied pit gives one stone to the pit before it, and the rest to the end.
            let from = row.0.checked_ilog2()? as usize / 8;
            let carried = Self::one(from.checked_sub(1)?);
            Some(row.emptied(from).plus(carried).plus(in_last_pit(row.stones(from) - 1)))
        })
    }

    /// The word itself.
    #[inline(always)]
    pub const fn word(self) -> u64 {
        self.0
    }

    /// The stones in the pit at `index`.
    #[inline(always)]
    pub const fn stones(self, index: usize) -> u8 {
        (self.0 >> (8 * index)) as u8
    }

    /// The stones in every pit.
    #[inline(always)]
    pub const fn total(self) -> i32 {
        (self.0.wrapping_mul(ONES) >> 56) as i32
    }

    /// For each pit, the stones in all the pits after it.
    #[inline(always)]
    pub const fn totals_beyond(self) -> [u8; 8] {
        (self.total() as u64).wrapping_sub(self.0).wrapping_mul(ONES).to_le_bytes()
    }

    /// Whether no pit holds a stone.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The indices of the pits that hold stones, lowest first.
    #[inline(always)]
    pub fn sowable(self) -> impl Iterator<Item = usize> {
        let mut flags = self.occupied().0;
        std::iter::from_fn(move || {
            let index = (flags != 0).then(|| flags.trailing_zeros() as usize / 8);
            flags &= flags.wrapping_sub(1);
            index
        })
    }

    /// How many pits hold stones.
    #[inline(always)]
    pub const fn choices(self) -> i32 {
        self.occupied().total()
    }

    /// The stones of both rows, pit by pit.
    #[inline(always)]
    pub const fn plus(self, added: Self) -> Self {
        Self(self.0 + added.0)
    }

    /// The row without the stones at `index`.
    #[inline(always)]
    pub const fn emptied(self, index: usize) -> Self {
        Self(self.0 & !(0xff << (8 * index)))
    }

    /// One stone in each pit that holds any.
    #[inline(always)]
    const fn occupied(self) -> Self {
        Self((self.0 + 127 * ONES) >> 7 & ONES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_rows_come_in_dictionary_order() {
        let expected = [[0, 0, 2], [0, 1, 1], [0, 2, 0], [1, 0, 1], [1, 1, 0], [2, 0, 0]];
        assert_eq!(Vec::from_iter(Row::all(3, 2)), expected.map(|counts| Row::new(&counts)));
        assert_eq!(
            [(1, 9), (6, 0), (6, 10)].map(|(pits, n)| Row::all(pits, n).count()),
            [1, 1, 3003]
        );
    }
}

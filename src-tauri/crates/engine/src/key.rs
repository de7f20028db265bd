//! A board's name in one word. No two boards of one size share it.
//!
//! Each pit has four bits for its count. The rare pit with 16 stones or more is also listed, once
//! for every 16, in the bits that are left over.

use mancala_rules::Packed;

const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// Scrambled, so that any of its bits can serve as a hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Key(pub(crate) u64);

impl Key {
    /// For a board whose list is too long. That takes 48 stones on 7 pits, and 80 on 6.
    pub(crate) const NAMELESS: Self = Self(0);

    #[inline(always)]
    pub(crate) fn of(board: Packed, pits: usize) -> Self {
        let (own, other) = (board.own().word(), board.other().word());
        let name = if (own | other) & !LOW_HALVES == 0 {
            own | other << 4
        } else {
            name_with_list(own, other, pits)
        };
        // Both steps can be undone, so distinct names stay distinct.
        let product = name.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(product ^ product >> 32)
    }
}

#[cold]
fn name_with_list(own: u64, other: u64, pits: usize) -> u64 {
    let mut name = own & LOW_HALVES | (other & LOW_HALVES) << 4;
    let mut sixteens = own >> 4 & LOW_HALVES | other & !LOW_HALVES;
    let mut free_bit = 8 * pits;
    while sixteens != 0 {
        if free_bit == 64 {
            return 0;
        }
        let place = sixteens.trailing_zeros() / 4;
        name |= u64::from(place + 1) << free_bit;
        sixteens -= 1 << (4 * place);
        free_bit += 4;
    }
    name
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use mancala_rules::{Position, Rules, Side};

    use super::*;

    /// Every way to put some counts around the multiples of 16 in three pits.
    #[test]
    fn no_two_boards_share_a_key() {
        let counts = [0, 1, 15, 16, 17, 32, 49];
        for pits in 2..=7_usize {
            let mut boards = HashSet::new();
            for places in 0..(2 * pits).pow(3) {
                for choice in 0..counts.len().pow(3) {
                    let mut rows = vec![0; 2 * pits];
                    (rows[0], rows[pits]) = (1, 1);
                    for digit in 0..3 {
                        rows[places / (2 * pits).pow(digit) % (2 * pits)] =
                            counts[choice / counts.len().pow(digit) % counts.len()];
                    }
                    let rows = [&rows[..pits], &rows[pits..]];
                    let position =
                        Position::new(rows, [0, 0], Some(Side::Bottom), Rules::default());
                    boards.extend(position.ok().as_ref().and_then(Packed::new));
                }
            }
            let mut keys = HashSet::new();
            for board in boards {
                match Key::of(board, pits) {
                    Key::NAMELESS => {
                        assert!(board.stones_in_play() >= 16 * (17 - 2 * pits as i32))
                    }
                    key => assert!(keys.insert(key), "{board:x?}"),
                }
            }
            assert!(keys.len() > 500);
        }
    }
}

//! The book as a file holds it: a walk over the game from its start, depth first.
//!
//! A board needs no key there, since the sowings that lead to it name it. Each has four fields of
//! six bits, lowest first:
//!
//! | Field | Holds |
//! | --- | --- |
//! | Branches | The pits whose boards follow |
//! | Best pits | None on a board that has no entry, and only leads to others |
//! | Covered pits | |
//! | Take | How many of the stones in play the mover ends up with |

use std::collections::HashMap;

use mancala_rules::Packed;

use super::{BookEntry, Opening, has_pit};

pub(super) const NODE_BYTES: usize = 3;
const FIELD_BITS: u32 = 6;

/// A book that is being made or checked.
pub(crate) type Entries = HashMap<Packed, BookEntry>;

/// Gives each entry to `visit`; `None` if the bytes are no whole tree.
pub(crate) fn read(
    opening: &Opening,
    mut bytes: &[u8],
    visit: &mut dyn FnMut(Packed, BookEntry),
) -> Option<()> {
    let mut boards = vec![opening.start];
    while let Some(board) = boards.pop() {
        let (&[low, middle, high], rest) = bytes.split_first_chunk::<NODE_BYTES>()?;
        bytes = rest;
        let node = u32::from_le_bytes([low, middle, high, 0]);
        let [branches, best_pits, covered_pits, take] =
            [0, 1, 2, 3].map(|field| (node >> (field * FIELD_BITS)) as u8 % (1 << FIELD_BITS));
        if best_pits != 0 {
            let value = (2 * i32::from(take) - board.stones_in_play()) as i8;
            visit(board, BookEntry { value, best_pits, covered_pits });
        }
        let pits = board.sowable().filter(|&pit| has_pit(branches, pit));
        boards.extend(pits.map(|pit| opening.sower.sow(board, pit).board));
    }
    bytes.is_empty().then_some(())
}

pub(crate) fn read_entries(opening: &Opening, bytes: &[u8]) -> Option<Entries> {
    let mut entries = Entries::new();
    read(opening, bytes, &mut |board, entry| _ = entries.insert(board, entry))?;
    Some(entries)
}

/// Leaves out an entry that is more than the opponent's turn away from all those that it keeps.
#[cfg(feature = "datagen")]
pub(crate) fn write(opening: &Opening, entries: Entries) -> Vec<u8> {
    let mut writer = Writer { opening, unwritten: entries, bytes: Vec::new() };
    writer.write(opening.start, false);
    writer.bytes.resize(writer.bytes.len().max(NODE_BYTES), 0);
    writer.bytes
}

#[cfg(feature = "datagen")]
struct Writer<'a> {
    opening: &'a Opening,
    unwritten: Entries,
    bytes: Vec<u8>,
}

#[cfg(feature = "datagen")]
impl Writer<'_> {
    /// Writes the tree from `board`, if it has an entry to give; returns whether it had.
    fn write(&mut self, board: Packed, may_only_lead: bool) -> bool {
        let entry = self.unwritten.remove(&board);
        if entry.is_none() && !may_only_lead {
            return false;
        }
        let place = self.bytes.len();
        self.bytes.extend([0; NODE_BYTES]);
        let mut branches = 0;
        // The reader's stack gives back the last pit first.
        for pit in board.sowable().collect::<Vec<_>>().into_iter().rev() {
            let sown = self.opening.sower.sow(board, pit);
            let may_only_lead = entry.is_some() || sown.then == mancala_rules::Then::Again;
            branches |= u8::from(self.write(sown.board, may_only_lead)) << pit;
        }
        if entry.is_none() && branches == 0 {
            self.bytes.truncate(place);
            return false;
        }
        let take = entry.map_or(0, |entry| (board.stones_in_play() + i32::from(entry.value)) / 2);
        let BookEntry { best_pits, covered_pits, .. } = entry.unwrap_or_default();
        let fields = [take as u8, covered_pits, best_pits, branches];
        let node = fields.into_iter().fold(0, |node, field| node << FIELD_BITS | u32::from(field));
        self.bytes[place..][..NODE_BYTES].copy_from_slice(&node.to_le_bytes()[..NODE_BYTES]);
        true
    }
}

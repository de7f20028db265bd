//! The Oware search's transposition table.

use mancala_rules::Packed;

/// What a search of one board showed, with the stores as they were.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) lower: i16,
    pub(super) upper: i16,
    pub(super) depth: u8,
    /// The pit that did best.
    pub(super) pit: u8,
    /// The search saw the end of every line that mattered.
    pub(super) is_proven: bool,
    /// No earlier board could have come again, so the search held for any game that gets here.
    pub(super) is_fresh: bool,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    board: Packed,
    lead: i8,
    /// Slots of an earlier search give way to any other.
    search: u8,
    entry: Entry,
}

/// Each hash has two slots: one for the deepest entry of this search, and one for the latest.
pub(super) struct Table {
    buckets: Vec<[Slot; 2]>,
    search: u8,
}

impl Table {
    pub(super) fn new(budget_bytes: usize) -> Self {
        let buckets = 1 << (budget_bytes / size_of::<[Slot; 2]>()).max(2).ilog2();
        Self { buckets: vec![Default::default(); buckets], search: 0 }
    }

    pub(super) fn begin_search(&mut self) {
        self.search = self.search.wrapping_add(1);
    }

    #[inline(always)]
    pub(super) fn get(&self, board: Packed, lead: i32) -> Option<Entry> {
        let is_it = |slot: &&Slot| slot.board == board && i32::from(slot.lead) == lead;
        self.buckets[self.index(board, lead)].iter().find(is_it).map(|slot| slot.entry)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, board: Packed, lead: i32, entry: Entry) {
        let (index, search) = (self.index(board, lead), self.search);
        let [deepest, latest] = &mut self.buckets[index];
        let gives_way = deepest.search != search || deepest.entry.depth <= entry.depth;
        let slot = if gives_way || deepest.board == board { deepest } else { latest };
        *slot = Slot { board, lead: lead as i8, search, entry };
    }

    #[inline(always)]
    fn index(&self, board: Packed, lead: i32) -> usize {
        let rows = board.own().word().wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ board.other().word();
        let mixed = (rows ^ (lead as u64) << 56).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (mixed >> (64 - self.buckets.len().ilog2())) as usize
    }
}

//! Closes the book: solves every board above its edge that Master can come to.

use std::collections::{HashMap, HashSet};

use mancala_rules::{Packed, Rules};

use super::{DataBuilder, solve};
use crate::data::book::tree::Entries;
use crate::data::book::{BookEntry, Opening, has_pit};
use crate::{DataError, Engine};

/// Above this many stones in play all equally good pits are followed, so that Master can vary: as
/// first player, and as second. From there down, only the one that seems to need the fewest entries.
const fn varied_above(rules: Rules) -> [i32; 2] {
    match rules {
        // It has so many equally good pits that following them all takes over 265,000 entries.
        Rules::Mangala => [45, 45],
        _ => [0, 44],
    }
}

/// The entries that a board needs grow by about this factor with each stone in play.
const GROWTH: f64 = 1.6;

impl DataBuilder {
    /// Adds what the book lacks to be closed, and calls `on_entry` after each. Boards already in
    /// the book cost no search, so it can resume.
    pub fn close_book(
        &mut self,
        memory_bytes: usize,
        on_entry: &mut dyn FnMut(&Self),
    ) -> Result<(), DataError> {
        let mut engine = Engine::new(memory_bytes);
        engine.load_data(&self.to_bytes())?;
        let Some(opening) = Opening::of(self.rules) else { return Ok(()) };
        let closed = HashSet::new();
        let seats = opening.first_boards().into_iter().zip(varied_above(self.rules));
        let mut closer = Closer { data: self, engine, opening, closed, on_entry };
        for (boards, varied_above) in seats {
            boards.into_iter().for_each(|board| closer.close(board, varied_above));
        }
        Ok(())
    }
}

struct Closer<'a> {
    data: &'a mut DataBuilder,
    engine: Engine,
    opening: Opening,
    closed: HashSet<Packed>,
    on_entry: &'a mut dyn FnMut(&DataBuilder),
}

impl Closer<'_> {
    fn close(&mut self, board: Packed, varied_above: i32) {
        if !self.closed.insert(board) {
            return;
        }
        let Some(entry) = self.data.book.get(&board).copied().or_else(|| self.solve(board)) else {
            return;
        };
        let best_pits = board.sowable().filter(|&pit| has_pit(entry.best_pits, pit));
        let mut ways: Vec<_> =
            best_pits.map(|pit| (pit, self.opening.next_boards(board, pit))).collect();
        if board.stones_in_play() <= varied_above {
            ways.sort_by_cached_key(|(pit, next)| {
                (!has_pit(entry.covered_pits, *pit), self.cost(next))
            });
            ways.truncate(1);
        }
        ways.into_iter().flat_map(|(_, next)| next).for_each(|next| self.close(next, varied_above));
    }

    /// A guess at the work of closing `boards`. One that has its entry is half done.
    fn cost(&self, boards: &[Packed]) -> u64 {
        let open = boards.iter().filter(|board| !self.closed.contains(board));
        let share = |board| if self.data.book.contains_key(board) { 0.5 } else { 1.0 };
        open.map(|board| share(board) * GROWTH.powi(board.stones_in_play())).sum::<f64>() as u64
    }

    fn solve(&mut self, board: Packed) -> Option<BookEntry> {
        let entry = solve(&mut self.engine, board, self.data.rules)?;
        self.data.book.insert(board, entry);
        (self.on_entry)(self.data);
        Some(entry)
    }
}

/// The same entries, each with its covered pits worked out afresh.
pub(super) fn with_covered_pits(opening: &Opening, entries: &Entries) -> Entries {
    let mut known = HashMap::new();
    let mark = |(&board, &entry)| {
        let covered_pits = covered_pits(board, entries, opening, &mut known);
        (board, BookEntry { covered_pits, ..entry })
    };
    entries.iter().map(mark).collect()
}

fn covered_pits(
    board: Packed,
    entries: &Entries,
    opening: &Opening,
    known: &mut HashMap<Packed, u8>,
) -> u8 {
    let Some(entry) = entries.get(&board) else { return 0 };
    known.get(&board).copied().unwrap_or_else(|| {
        let mut covered = 0;
        for pit in board.sowable().filter(|&pit| has_pit(entry.best_pits, pit)) {
            let mut next = opening.next_boards(board, pit).into_iter();
            let is_closed = next.all(|next| covered_pits(next, entries, opening, known) != 0);
            covered |= u8::from(is_closed) << pit;
        }
        known.insert(board, covered);
        covered
    })
}

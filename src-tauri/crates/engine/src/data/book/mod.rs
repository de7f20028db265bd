//! Solved openings of Classic and of Mangala.
//!
//! A book is *closed*: from the start, in either seat and against every reply, it has a best pit
//! for Master until the stones in play are down to its [edge](book_edge).

pub mod certificate;
pub(crate) mod tree;

use std::sync::OnceLock;

use mancala_rules::{Packed, Position, Rules, Sower, Sown, Then};

use crate::Answer;
use crate::key::Key;
use crate::proof::bounds::Bounds;

pub(crate) const PITS: u8 = 6;
const STONES_PER_PIT: u8 = 4;

/// With this many stones in play or fewer, Master needs no book: it searches until it has a proof.
/// `None` if the game has no book. See [`Engine::owes_proof`](crate::Engine::owes_proof).
pub fn book_edge(pits: u8, rules: Rules) -> Option<u8> {
    match (pits, rules) {
        (PITS, Rules::CLASSIC) => Some(34),
        (PITS, Rules::Mangala) => Some(32),
        _ => None,
    }
}

/// What the solver proved about one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BookEntry {
    pub(crate) value: i8,
    /// A bit for every pit that attains the value, and for no other.
    pub(crate) best_pits: u8,
    /// Those of them after which the book is closed for the side that sowed.
    pub(crate) covered_pits: u8,
}

impl BookEntry {
    /// From the answer to [`Task::all_best_pits`](crate::Task::all_best_pits), whose line lists them.
    pub(crate) fn of(answer: &Answer) -> Option<Self> {
        let value = answer.margin(answer.best()).filter(|margin| margin.is_exact())?.stones() as i8;
        let best_pits = answer.best_line().iter().map(|pit| 1 << pit.index()).sum();
        Some(Self { value, best_pits, covered_pits: 0 })
    }

    /// What follows for the value of sowing `pit`.
    pub(crate) fn after(self, pit: usize) -> Bounds {
        if has_pit(self.best_pits, pit) {
            Bounds::exactly(self.value.into())
        } else {
            Bounds { lower: i32::MIN, upper: i32::from(self.value) - 2 }
        }
    }
}

pub(crate) const fn has_pit(pits: u8, pit: usize) -> bool {
    pits >> pit & 1 == 1
}

/// A shipped book. It is unpacked when first asked, which many runs never do.
pub(crate) struct Book {
    opening: Opening,
    tree: Vec<u8>,
    /// A hash table, in which an entry is in the first free slot from the one that its key names.
    slots: OnceLock<Vec<(Key, BookEntry)>>,
}

impl Book {
    pub(crate) fn new(opening: Opening, tree: &[u8]) -> Self {
        Self { opening, tree: tree.to_vec(), slots: OnceLock::new() }
    }

    pub(crate) fn get(&self, board: Packed) -> Option<BookEntry> {
        if !self.opening.is_above_edge(board) {
            return None;
        }
        let slots = self.slots.get_or_init(|| self.unpack());
        let (key, entry) = slots[slot(slots, Key::of(board, PITS.into()))];
        (key != Key::NAMELESS).then_some(entry)
    }

    fn unpack(&self) -> Vec<(Key, BookEntry)> {
        let nodes = self.tree.len() / tree::NODE_BYTES;
        let mut slots = vec![Default::default(); nodes + nodes / 8 + 1];
        tree::read(&self.opening, &self.tree, &mut |board, entry| {
            let key = Key::of(board, PITS.into());
            let slot = slot(&slots, key);
            slots[slot] = (key, entry);
        });
        slots
    }
}

/// The slot that holds `key`, or else the free one that would.
fn slot(slots: &[(Key, BookEntry)], key: Key) -> usize {
    let mut slot = (((key.0 >> 32) * slots.len() as u64) >> 32) as usize;
    while ![key, Key::NAMELESS].contains(&slots[slot].0) {
        slot = (slot + 1) % slots.len();
    }
    slot
}

/// The part of a game that its book is for, as the book's makers and readers follow it.
#[derive(Clone)]
pub(crate) struct Opening {
    pub(crate) sower: Sower,
    pub(crate) start: Packed,
    pub(crate) edge: u8,
}

impl Opening {
    pub(crate) fn of(rules: Rules) -> Option<Self> {
        let start = Packed::new(&Position::start(PITS, STONES_PER_PIT).ok()?)?;
        Some(Self { edge: book_edge(PITS, rules)?, sower: Sower::new(PITS, rules), start })
    }

    pub(crate) fn is_above_edge(&self, board: Packed) -> bool {
        board.stones_in_play() > self.edge.into()
    }

    /// The boards above the edge on which Master may first be to move: as the first player, and
    /// as the second.
    pub(crate) fn first_boards(&self) -> [Vec<Packed>; 2] {
        [vec![self.start], self.after_any_turn(self.start)]
    }

    /// The boards above the edge on which the side that sows `pit` may next be to move.
    pub(crate) fn next_boards(&self, board: Packed, pit: usize) -> Vec<Packed> {
        match self.sower.sow(board, pit) {
            Sown { board, .. } if !self.is_above_edge(board) => Vec::new(),
            Sown { board, then: Then::Again, .. } => vec![board],
            Sown { board, .. } => self.after_any_turn(board),
        }
    }

    fn after_any_turn(&self, board: Packed) -> Vec<Packed> {
        let mut ends = Vec::new();
        for sown in board.sowable().map(|pit| self.sower.sow(board, pit)) {
            match sown.then {
                _ if !self.is_above_edge(sown.board) => {}
                Then::Again => ends.extend(self.after_any_turn(sown.board)),
                _ => ends.push(sown.board),
            }
        }
        ends
    }
}

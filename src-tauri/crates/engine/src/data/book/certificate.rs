//! The check that Master never makes a mistake from the start of a game that has a book.
//!
//! That holds if the book is closed and each entry is right. A [`Certificate`] shows the first,
//! and that no entries contradict each other. Its [`Claim`]s are the entries, to be solved again.

use std::collections::HashSet;

use mancala_rules::{Packed, Position, Row, Rules, Side, Then};
use thiserror::Error;

use super::tree::{self, Entries};
use super::{BookEntry, Opening, PITS, has_pit};
use crate::data::Sections;
use crate::proof::bounds::Bounds;
use crate::{Answer, DataError, Task};

/// What is wrong with a book. A position has the mover at the bottom, and empty stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BookFault {
    /// It could not be read.
    #[error(transparent)]
    Data(#[from] DataError),
    /// The file is for a game that has none.
    #[error("the books are for Classic, under the default rules, and for Mangala")]
    Missing,
    /// Master can come to this position, and has no pit for it.
    #[error("the book is not closed: Master has no pit for {0}")]
    Open(Position),
    /// This entry contradicts itself, or those that its sowings lead to.
    #[error("the book's entry for {0} does not agree with its sowings")]
    Inconsistent(Position),
    /// A search finds another value or other best pits.
    #[error("the book's entry for {0} is not what a search finds")]
    Wrong(Position),
}

/// A book that is closed and consistent, with the counts that showed it.
#[derive(Clone, Debug)]
pub struct Certificate {
    /// The stones in play above which it is closed.
    pub edge: u8,
    /// The positions in which Master takes its pit from the book, as first and as second player.
    pub positions: [usize; 2],
    /// The sowings whose value was compared with later entries.
    pub comparisons: usize,
    /// The first player's margin under best play.
    pub margin: i32,
    /// Every entry, in an order that depends on the book alone.
    pub claims: Vec<Claim>,
}

impl Certificate {
    /// Checks the book in `data`, which is a file like the [shipped ones](crate::shipped_data).
    pub fn new(data: &[u8]) -> Result<Self, BookFault> {
        let Sections { rules, book, .. } = Sections::of(data)?;
        let opening = Opening::of(rules).ok_or(BookFault::Missing)?;
        Self::of(&opening, &tree::read_entries(&opening, book).ok_or(DataError::Damaged)?)
    }

    fn of(opening: &Opening, entries: &Entries) -> Result<Self, BookFault> {
        let (checker, rules) = (Checker { opening, entries }, opening.sower.rules());
        let [first, second] = opening.first_boards().map(|boards| checker.follow(boards));
        let positions = [first?, second?];

        let mut claims = Vec::new();
        for (&board, &entry) in entries {
            claims.push(Claim { position: position_of(board)?, rules, board, entry });
        }
        claims.sort_by_key(|claim| (claim.board.own().word(), claim.board.other().word()));
        let comparisons =
            claims.iter().map(|claim| checker.compare(claim)).sum::<Result<_, _>>()?;
        let margin = entries[&opening.start].value.into();
        Ok(Self { edge: opening.edge, positions, comparisons, margin, claims })
    }
}

/// One entry of the book.
#[derive(Clone, Debug)]
pub struct Claim {
    position: Position,
    rules: Rules,
    board: Packed,
    entry: BookEntry,
}

impl Claim {
    /// The search that finds the entry again, without the book.
    pub fn task(&self) -> Task {
        Task::all_best_pits(self.board, self.rules).without_book()
    }

    /// Compares the entry with the final answer to its [`task`](Self::task).
    pub fn check(&self, answer: &Answer) -> Result<(), BookFault> {
        let is_right = BookEntry::of(answer) == Some(BookEntry { covered_pits: 0, ..self.entry });
        is_right.then_some(()).ok_or(BookFault::Wrong(self.position))
    }
}

struct Checker<'a> {
    opening: &'a Opening,
    entries: &'a Entries,
}

impl Checker<'_> {
    /// Follows every pit that Master may sow, and every reply; returns how many boards that took.
    fn follow(&self, mut boards: Vec<Packed>) -> Result<usize, BookFault> {
        let mut seen = HashSet::new();
        while let Some(board) = boards.pop() {
            if !seen.insert(board) {
                continue;
            }
            let covered = self.entries.get(&board).map_or(0, |entry| entry.covered_pits);
            if covered == 0 {
                return Err(BookFault::Open(position_of(board)?));
            }
            for pit in board.sowable().filter(|&pit| has_pit(covered, pit)) {
                boards.extend(self.opening.next_boards(board, pit));
            }
        }
        Ok(seen.len())
    }

    /// Compares an entry with what its sowings lead to; returns how many lead to any entry.
    fn compare(&self, &Claim { position, board, entry, .. }: &Claim) -> Result<usize, BookFault> {
        let sowable: u8 = board.sowable().map(|pit| 1 << pit).sum();
        let mut agrees =
            entry.best_pits & !sowable == 0 && entry.covered_pits & !entry.best_pits == 0;
        let mut comparisons = 0;
        for pit in board.sowable() {
            let sown = self.opening.sower.sow(board, pit);
            let implied = match self.entries.get(&sown.board) {
                Some(next) => Bounds::exactly(next.value.into()),
                None if has_pit(entry.best_pits, pit) => self.after_turn(sown.board),
                None => Bounds::of(sown.board),
            };
            let both = entry.after(pit).and(implied.before(&sown));
            agrees &= both.lower <= both.upper;
            comparisons += usize::from(implied != Bounds::of(sown.board));
        }
        agrees.then_some(comparisons).ok_or(BookFault::Inconsistent(position))
    }

    /// The value of `board`, as far as the entries that its mover's turn leads to show it.
    fn after_turn(&self, board: Packed) -> Bounds {
        if !self.opening.is_above_edge(board) {
            return Bounds::of(board);
        }
        let mut best = Bounds::exactly(-board.stones_in_play());
        let mut is_informed = false;
        for sown in board.sowable().map(|pit| self.opening.sower.sow(board, pit)) {
            let after = match self.entries.get(&sown.board) {
                Some(entry) => Bounds::exactly(entry.value.into()),
                None if sown.then == Then::Again => self.after_turn(sown.board),
                None => Bounds::of(sown.board),
            };
            is_informed |= after != Bounds::of(sown.board);
            let Bounds { lower, upper } = after.before(&sown);
            best = Bounds { lower: best.lower.max(lower), upper: best.upper.max(upper) };
        }
        if is_informed { best } else { Bounds::of(board) }
    }
}

fn position_of(board: Packed) -> Result<Position, DataError> {
    let [own, other] = [board.own(), board.other()].map(|row: Row| row.word().to_le_bytes());
    let rows = [&own[..PITS.into()], &other[..PITS.into()]];
    Position::new(rows, [0, 0], Some(Side::Bottom), Rules::default())
        .map_err(|_| DataError::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, Progress, SLICE_NODES, shipped_data};

    const GAMES: [Rules; 2] = [Rules::CLASSIC, Rules::Mangala];

    /// A shipped book, and where Master stands when it has moved first and the game has gone one
    /// way for `steps`.
    fn on_masters_way(rules: Rules, steps: usize) -> (Opening, Entries, Packed) {
        let opening = Opening::of(rules).unwrap();
        let book = Sections::of(shipped_data(rules)).unwrap().book;
        let entries = tree::read_entries(&opening, book).unwrap();
        let board = (0..steps).fold(opening.start, |board, _| {
            opening.next_boards(board, entries[&board].covered_pits.trailing_zeros() as usize)[0]
        });
        (opening, entries, board)
    }

    #[test]
    fn a_missing_entry_is_named() {
        for rules in GAMES {
            let (opening, mut entries, board) = on_masters_way(rules, 4);
            entries.remove(&board);
            let fault = Certificate::of(&opening, &entries).unwrap_err();
            assert_eq!(fault, BookFault::Open(position_of(board).unwrap()));
        }
    }

    #[test]
    fn a_wrong_value_or_a_wrong_pit_contradicts_its_neighbours() {
        let wrongs: [fn(&mut BookEntry); 3] =
            [|it| it.value += 2, |it| it.value -= 2, |it| it.best_pits = 0b11_1111];
        for wrong in wrongs {
            let (opening, mut entries, board) = on_masters_way(Rules::CLASSIC, 2);
            entries.entry(board).and_modify(wrong);
            let certificate = Certificate::of(&opening, &entries);
            assert!(matches!(certificate, Err(BookFault::Inconsistent(_))));
        }
    }

    /// The last entries of a line have no later ones to agree with.
    #[test]
    fn a_search_confirms_entries_at_the_edge_and_refutes_wrong_ones() {
        let mut engine = Engine::with_shipped_data(100_000_000).unwrap();
        for rules in GAMES {
            let Certificate { edge, mut claims, .. } =
                Certificate::new(shipped_data(rules)).unwrap();
            claims.retain(|claim| claim.position.stones_in_play() <= edge + 2);
            for claim in claims.iter().step_by(claims.len() / 8) {
                engine.begin(claim.task());
                while engine.step(SLICE_NODES) == Progress::Pending {}
                let (answer, right) = (engine.answer().unwrap(), claim.entry);
                assert_eq!(claim.check(&answer), Ok(()));
                for entry in [
                    BookEntry { value: right.value + 2, ..right },
                    BookEntry { best_pits: right.best_pits ^ 1, ..right },
                ] {
                    let wrong = Claim { entry, ..claim.clone() };
                    assert_eq!(wrong.check(&answer), Err(BookFault::Wrong(claim.position)));
                }
            }
        }
    }
}

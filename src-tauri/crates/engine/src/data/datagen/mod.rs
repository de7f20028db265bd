//! Makes the shipped data. It serves the `make-data` example alone, and is no part of the interface.

mod book_builder;
mod closing;
mod training;

use mancala_rules::{LapRule, MAX_PITS, Packed, Rules};

pub use self::book_builder::BookBuilder;
use self::training::Schooling;
use crate::data::book::tree::{self, Entries};
use crate::data::book::{BookEntry, Opening, PITS};
use crate::data::{Networks, Sections, network_key};
use crate::eval::estimator::PIT_COUNTS;
use crate::eval::network::Shape;
use crate::{Answer, DataError, Engine, Progress, Task};

/// One game's data file, as it is being made.
pub struct DataBuilder {
    rules: Rules,
    networks: Networks,
    book: Entries,
}

impl DataBuilder {
    /// An empty file for the game whose usual rules these are.
    pub fn new(rules: Rules) -> Self {
        Self { rules, networks: Networks::new(), book: Entries::new() }
    }

    /// Goes on from an earlier file.
    pub fn open(bytes: &[u8]) -> Result<Self, DataError> {
        let Sections { rules, networks, book } = Sections::of(bytes)?;
        let book =
            Opening::of(rules).map_or(Some(Entries::new()), |it| tree::read_entries(&it, book));
        Ok(Self { rules, networks, book: book.ok_or(DataError::Damaged)? })
    }

    /// The file as it stands.
    pub fn to_bytes(&self) -> Vec<u8> {
        let write = |it| tree::write(&it, closing::with_covered_pits(&it, &self.book));
        let book = Opening::of(self.rules).map(write).unwrap_or_default();
        Sections { rules: self.rules, networks: self.networks.clone(), book: &book }.encode()
    }

    /// The number of boards in the book.
    pub fn book_len(&self) -> usize {
        self.book.len()
    }

    /// Trains the game's networks afresh. Kalah has one for each board that is too large to be
    /// solved in an instant, under each rule set; the lap rules share theirs.
    pub fn train_networks(&mut self) {
        let skips = |it: &Rules| matches!(it, Rules::Kalah(house) if house.lap == LapRule::Skip);
        let mut boards = vec![(PITS, self.rules)];
        if self.rules == Rules::CLASSIC {
            let sizes = |rules| (4..=MAX_PITS).map(move |pits| (pits, rules));
            boards = Rules::all_kalah().filter(skips).flat_map(sizes).collect();
        }
        let train = |(pits, rules)| {
            let (shape, schooling) = recipe(pits, rules);
            (network_key(pits, rules), training::train(shape, rules, schooling))
        };
        self.networks = boards.into_iter().map(train).collect();
    }
}

fn recipe(pits: u8, rules: Rules) -> (Shape, Schooling) {
    let (counts, blocks, games, rate, lambda) = match (pits, rules) {
        // No proof follows its estimates, and a pit that laps the board twice is a common weapon.
        (_, Rules::Oware) => (24, 8, 2_400_000, 0.004, 0.7),
        (_, Rules::Mangala) => (PIT_COUNTS, 2, 3_000_000, 0.005, 0.5),
        (PITS, Rules::CLASSIC) => (PIT_COUNTS, 1, 1_500_000, 0.008, 0.3),
        _ => (PIT_COUNTS, 1, 150_000, 0.008, 0.3),
    };
    (Shape { pits: pits.into(), counts, blocks }, Schooling { games, rate, lambda })
}

fn solve(engine: &mut Engine, board: Packed, rules: Rules) -> Option<BookEntry> {
    BookEntry::of(&finish(engine, Task::all_best_pits(board, rules))?)
}

fn finish(engine: &mut Engine, task: Task) -> Option<Answer> {
    engine.begin(task);
    while engine.step(100_000) == Progress::Pending {}
    engine.answer()
}

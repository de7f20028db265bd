//! Makes the shipped data. It serves the `make-data` example alone, and is no part of the interface.

mod book_builder;
mod closing;
mod training;

use mancala_rules::{MAX_PITS, Rules};

pub use self::book_builder::BookBuilder;
use crate::data::book::tree::{self, Entries};
use crate::data::book::{Book, PITS};
use crate::data::{Networks, Sections, network_key};
use crate::{Answer, DataError, Engine, Progress, Task};

/// The games that each network learns from.
const MAIN_GAMES: u32 = 1_500_000;
const OTHER_GAMES: u32 = 150_000;

/// The data file being made.
#[derive(Default)]
pub struct DataBuilder {
    networks: Networks,
    book: Entries,
}

impl DataBuilder {
    /// Goes on from an earlier file.
    pub fn open(bytes: &[u8]) -> Result<Self, DataError> {
        let Sections { networks, book } = Sections::of(bytes)?;
        Ok(Self { networks, book: tree::read_entries(book).ok_or(DataError::Damaged)? })
    }

    /// The file as it stands.
    pub fn to_bytes(&self) -> Vec<u8> {
        let book = tree::write(closing::with_covered_pits(&self.book));
        Sections { networks: self.networks.clone(), book: &book }.encode()
    }

    /// The number of boards in the book.
    pub fn book_len(&self) -> usize {
        self.book.len()
    }

    /// Trains the networks for `rules` afresh, on every board too large to be solved in an instant.
    /// The games other than Kalah have one board.
    pub fn train_networks(&mut self, rules: Rules) {
        let sizes = if matches!(rules, Rules::Kalah(_)) { 4..=MAX_PITS } else { PITS..=PITS };
        for pits in sizes {
            let is_main = Book::covers(pits, rules) || !matches!(rules, Rules::Kalah(_));
            let (key, games) =
                (network_key(pits, rules), if is_main { MAIN_GAMES } else { OTHER_GAMES });
            self.networks.retain(|(known, _)| *known != key);
            self.networks.push((key, training::train(pits, rules, games)));
        }
    }
}

fn finish(engine: &mut Engine, task: Task) -> Option<Answer> {
    engine.begin(task);
    while engine.step(100_000) == Progress::Pending {}
    engine.answer()
}

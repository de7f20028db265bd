//! Makes the shipped data. It serves the `make-data` example alone, and is no part of the interface.

mod openings;
mod training;

use mancala_rules::Rules;

pub use self::openings::Openings;
use crate::DataError;
use crate::data::{Data, variant};

/// The data file being made.
#[derive(Default)]
pub struct Draft(Data);

impl Draft {
    /// Goes on from an earlier file.
    pub fn open(bytes: &[u8]) -> Result<Self, DataError> {
        Data::decode(bytes).map(Self)
    }

    /// The file as it stands.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.encode()
    }

    /// The number of boards in the book.
    pub fn book_len(&self) -> usize {
        self.0.book.entries.len()
    }

    /// Trains the network for a board size and rule set on `games` games, replacing any other.
    pub fn train(&mut self, pits: u8, rules: Rules, games: u32) {
        let networks = &mut self.0.networks;
        networks.retain(|(known, _)| *known != variant(pits, rules));
        networks.push((variant(pits, rules), training::train(pits, rules, games)));
        networks.sort_by_key(|(variant, _)| *variant);
    }
}

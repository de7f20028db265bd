//! The files of data that ship with the engine, one for each game.
//!
//! ```text
//! "MANCALA" 4 | CRC-32 of the rest | the game | count of networks | networks | the book's tree
//! ```
//!
//! A network is its [`NetworkKey`], its counts and its blocks, a byte each, and then its vectors.
//! Numbers are little-endian.

pub(crate) mod book;
#[cfg(feature = "datagen")]
pub mod datagen;

use crc::{CRC_32_ISO_HDLC, Crc};
use mancala_rules::Rules;
use thiserror::Error;

use self::book::{Book, Opening, book_edge};
use crate::eval::network::{Network, Shape, Vector, WIDTH};

const MAGIC: &[u8] = b"MANCALA\x04";

/// The usual rules of each game that has a file. Its place here is its byte there.
const GAMES: [Rules; 3] = [Rules::CLASSIC, Rules::Mangala, Rules::Oware];

const fn game_index(rules: Rules) -> usize {
    match rules {
        Rules::Kalah(_) => 0,
        Rules::Mangala => 1,
        Rules::Oware => 2,
    }
}

/// The shipped file for `rules`. A web build fetches it from `data/` instead, when it is needed.
pub fn shipped_data(rules: Rules) -> &'static [u8] {
    match rules {
        Rules::Kalah(_) => include_bytes!("../../data/kalah.bin"),
        Rules::Mangala => include_bytes!("../../data/mangala.bin"),
        Rules::Oware => include_bytes!("../../data/oware.bin"),
    }
}

/// Why some bytes are not the engine's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DataError {
    /// They are some other file, or from another version.
    #[error("this is not the engine's data, or is from another version")]
    Foreign,
    /// They were cut short or changed.
    #[error("the engine's data is damaged")]
    Damaged,
}

/// What a network is for, within its game: the pits a side, then Kalah's capture and sowing rules.
pub(crate) type NetworkKey = [u8; 3];

pub(crate) fn network_key(pits: u8, rules: Rules) -> NetworkKey {
    match rules {
        // Laps are too rare to need their own network.
        Rules::Kalah(house) => [pits, house.capture as u8, house.sowing as u8],
        Rules::Mangala | Rules::Oware => [pits, 0, 0],
    }
}

pub(crate) type Networks = Vec<(NetworkKey, Network)>;

/// A file whose checksum is right, with its book still to be read.
pub(crate) struct Sections<'a> {
    /// The usual ones of its game, which are its book's.
    pub(crate) rules: Rules,
    pub(crate) networks: Networks,
    pub(crate) book: &'a [u8],
}

impl<'a> Sections<'a> {
    pub(crate) fn of(bytes: &'a [u8]) -> Result<Self, DataError> {
        let sealed = bytes.strip_prefix(MAGIC).ok_or(DataError::Foreign)?;
        let intact = sealed.split_first_chunk().filter(|(sum, body)| **sum == checksum(body));
        intact.and_then(|(_, body)| Self::decode(body)).ok_or(DataError::Damaged)
    }

    fn decode(mut body: &'a [u8]) -> Option<Self> {
        let [game, count] = take(&mut body)?;
        let networks = (0..count).map(|_| decode_network(&mut body)).collect::<Option<_>>()?;
        Some(Self { rules: *GAMES.get(usize::from(game))?, networks, book: body })
    }

    #[cfg(feature = "datagen")]
    pub(crate) fn encode(&self) -> Vec<u8> {
        let mut body = vec![game_index(self.rules) as u8, self.networks.len() as u8];
        for (key, Network { shape, vectors }) in &self.networks {
            body.extend(key);
            body.extend([shape.counts as u8, shape.blocks as u8]);
            body.extend(vectors.iter().flat_map(|it| it.0).flat_map(i16::to_le_bytes));
        }
        body.extend(self.book);
        [MAGIC, &checksum(&body), &body].concat()
    }
}

fn decode_network(body: &mut &[u8]) -> Option<(NetworkKey, Network)> {
    let (key, [counts, blocks]): (NetworkKey, _) = (take(body)?, take(body)?.map(usize::from));
    let shape = Shape { pits: key[0].into(), counts, blocks };
    let bytes = body.split_off(..shape.blocks * shape.block_len() * 2 * WIDTH)?;
    let vectors = bytes.as_chunks().0.as_chunks().0.iter();
    let vectors = vectors.map(|parts| Vector(parts.map(i16::from_le_bytes))).collect();
    Some((key, Network { shape, vectors }))
}

fn take<const LEN: usize>(body: &mut &[u8]) -> Option<[u8; LEN]> {
    body.split_off(..LEN)?.try_into().ok()
}

/// What has been loaded, by game.
#[derive(Default)]
pub(crate) struct Data([(Networks, Option<Book>); GAMES.len()]);

impl Data {
    pub(crate) fn shipped() -> Result<Self, DataError> {
        let mut data = Self::default();
        GAMES.into_iter().try_for_each(|rules| data.load(shipped_data(rules)))?;
        Ok(data)
    }

    pub(crate) fn load(&mut self, bytes: &[u8]) -> Result<(), DataError> {
        let Sections { rules, networks, book } = Sections::of(bytes)?;
        self.0[game_index(rules)] = (networks, Opening::of(rules).map(|it| Book::new(it, book)));
        Ok(())
    }

    pub(crate) fn network(&self, pits: u8, rules: Rules) -> Option<&Network> {
        let (networks, _) = &self.0[game_index(rules)];
        let found = networks.iter().find(|(known, _)| *known == network_key(pits, rules));
        found.map(|(_, network)| network)
    }

    pub(crate) fn book(&self, pits: u8, rules: Rules) -> Option<&Book> {
        let (_, book) = &self.0[game_index(rules)];
        book.as_ref().filter(|_| book_edge(pits, rules).is_some())
    }
}

/// A damaged book would make false claims of proof.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(bytes).to_le_bytes()
}

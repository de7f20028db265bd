//! The file of data that ships with the engine.
//!
//! ```text
//! "MANCALA" 3 | CRC-32 of the rest | count of networks | networks | the book's tree
//! ```
//!
//! A network is its [`NetworkKey`] in three bytes, then its vectors. Numbers are little-endian.

pub(crate) mod book;
#[cfg(feature = "datagen")]
pub mod datagen;

use crc::{CRC_32_ISO_HDLC, Crc};
use mancala_rules::Rules;
use thiserror::Error;

use self::book::Book;
use crate::eval::network::{Network, Vector, WIDTH};

/// The shipped data, for [`Engine::load_data`](crate::Engine::load_data). A web build fetches
/// `data/engine.bin` instead, to keep it out of the first download.
pub static DATA: &[u8] = include_bytes!("../../data/engine.bin");

const MAGIC: &[u8] = b"MANCALA\x03";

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

/// What a network is for: the pits a side, then two bytes for the game.
pub(crate) type NetworkKey = [u8; 3];

pub(crate) fn network_key(pits: u8, rules: Rules) -> NetworkKey {
    match rules {
        // Laps are too rare to need their own network.
        Rules::Kalah(house) => [pits, house.capture as u8, house.sowing as u8],
        Rules::Mangala => [pits, u8::MAX, 0],
        Rules::Oware => [pits, u8::MAX, 1],
    }
}

pub(crate) type Networks = Vec<(NetworkKey, Network)>;

/// A file whose checksum is right, with its book still to be read.
pub(crate) struct Sections<'a> {
    pub(crate) networks: Networks,
    pub(crate) book: &'a [u8],
}

impl<'a> Sections<'a> {
    pub(crate) fn of(bytes: &'a [u8]) -> Result<Self, DataError> {
        let sealed = bytes.strip_prefix(MAGIC).ok_or(DataError::Foreign)?;
        let intact = sealed.split_first_chunk().filter(|(sum, body)| **sum == checksum(body));
        let (_, mut body) = intact.ok_or(DataError::Damaged)?;
        let networks = decode_networks(&mut body).ok_or(DataError::Damaged)?;
        Ok(Self { networks, book: body })
    }

    #[cfg(feature = "datagen")]
    pub(crate) fn encode(&self) -> Vec<u8> {
        let mut body = vec![self.networks.len() as u8];
        for (key, network) in &self.networks {
            body.extend(key);
            body.extend(network.vectors.iter().flat_map(|it| it.0).flat_map(i16::to_le_bytes));
        }
        body.extend(self.book);
        [MAGIC, &checksum(&body), &body].concat()
    }
}

fn decode_networks(body: &mut &[u8]) -> Option<Networks> {
    let mut networks = Vec::new();
    for _ in 0..*body.split_off_first()? {
        let key: NetworkKey = body.split_off(..3)?.try_into().ok()?;
        let pits = key[0].into();
        let bytes = body.split_off(..Network::len(pits) * 2 * WIDTH)?;
        let vectors = bytes.as_chunks().0.as_chunks().0.iter();
        let vectors = vectors.map(|parts| Vector(parts.map(i16::from_le_bytes))).collect();
        networks.push((key, Network { vectors, pits }));
    }
    Some(networks)
}

#[derive(Default)]
pub(crate) struct Data {
    networks: Networks,
    pub(crate) book: Book,
}

impl Data {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, DataError> {
        let Sections { networks, book } = Sections::of(bytes)?;
        Ok(Self { networks, book: Book::new(book) })
    }

    pub(crate) fn network(&self, pits: u8, rules: Rules) -> Option<&Network> {
        let found = self.networks.iter().find(|(known, _)| *known == network_key(pits, rules));
        found.map(|(_, network)| network)
    }
}

/// A damaged book would make false claims of proof.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(bytes).to_le_bytes()
}

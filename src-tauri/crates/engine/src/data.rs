//! The file of data that ships with the engine.

use thiserror::Error;

/// The shipped data, for [`Engine::load_data`](crate::Engine::load_data). A web build fetches
/// `data/engine.bin` instead, to keep it out of the first download.
pub static DATA: &[u8] = include_bytes!("../data/engine.bin");

const MAGIC: &[u8] = b"MANCALA\x01";

/// Why some bytes are not the engine's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum DataError {
    /// They are some other file, or from another version.
    #[error("this is not the engine's data, or is from another version")]
    Foreign,
}

pub(crate) fn check(bytes: &[u8]) -> Result<(), DataError> {
    if bytes == MAGIC { Ok(()) } else { Err(DataError::Foreign) }
}

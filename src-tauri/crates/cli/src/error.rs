//! Why a line gets no answer.

use std::io;

use mancala_rules::{IllegalMove, NotationError};
use thiserror::Error;

#[derive(Debug, Error)]
pub enum Error {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Move(#[from] IllegalMove),
    #[error("the game is over, so nobody is to move")]
    GameOver,
    #[error("a date is a day of the calendar written YYYY-MM-DD, like 2027-01-31")]
    Date,
    #[error("the text is not UTF-8")]
    Encoding,
    #[error(transparent)]
    Io(#[from] io::Error),
}

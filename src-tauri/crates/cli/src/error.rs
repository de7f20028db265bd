//! Why a line gets no answer.

use std::io;

use mancala_rules::{IllegalMove, NotationError, Position};
use thiserror::Error;

#[derive(Debug, Error)]
pub enum Error {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("{0}: {1}")]
    In(String, NotationError),
    #[error("{0}: rules are not read from a line; give them as --rules lap,capture,sowing")]
    RulesOnLine(String),
    #[error("{0}: this command takes a position alone; `play` makes moves")]
    AfterPosition(String),
    #[error(transparent)]
    Move(#[from] IllegalMove),
    #[error("the game is over, so nobody is to move")]
    GameOver,
    #[error("no proof was found: in Oware only a forced line has one")]
    Unproven,
    #[error("a date is a day of the calendar written YYYY-MM-DD, like 2027-01-31")]
    Date,
    #[error("fair starts are known only for the usual rules")]
    NoFairStarts,
    #[error("{0} is not drawn with best play")]
    NotDrawn(Position),
    #[error("the text is not UTF-8")]
    Encoding,
    #[error(transparent)]
    Io(#[from] io::Error),
}

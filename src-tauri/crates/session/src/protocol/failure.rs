//! Why a command did nothing.

use mancala_rules::{MoveError, NotationError, SetupError};
use serde::{Serialize, Serializer};
use thiserror::Error;

use crate::Refusal;

/// A refused command. It has changed nothing. A [`Refusal`] adds its exact cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Failure {
    /// The command or its arguments are unknown, missing or out of range.
    #[error("{0}")]
    BadRequest(String),
    /// The board has changed since the view that the command was made from.
    #[error("the board has changed since this was asked")]
    StaleRevision,
    /// The pit holds no stone.
    #[error("pit {0} is empty")]
    EmptyPit(u8),
    /// The pit is not the mover's.
    #[error("that pit belongs to the other side")]
    ForeignPit,
    /// The board has no pit with this number.
    #[error("this board has no pit {0}")]
    NoSuchPit(i64),
    /// A person acted on the computer's turn, or the other way round.
    #[error("it is the other player's turn")]
    OutOfTurn,
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// Undo is not available now.
    #[error("there is no turn to take back")]
    NothingToUndo,
    /// Daily gives no hint before the date's first finish.
    #[error("hints open once this daily board has been finished")]
    HintLocked,
    /// A text holds no position, or a wrong one.
    #[error("{0}")]
    BadText(String),
    /// A link is unknown or malformed.
    #[error("{0}")]
    BadLink(String),
    /// A file cannot be imported.
    #[error("{0}")]
    BadFile(String),
    /// The host ended the search before it had an answer to give.
    #[error("the search was stopped")]
    Stopped,
    /// The host could not do its own part, such as reaching the clipboard.
    #[error("{0}")]
    Host(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum FailureKind {
    BadRequest,
    StaleRevision,
    EmptyPit,
    ForeignPit,
    NoSuchPit,
    OutOfTurn,
    GameOver,
    NothingToUndo,
    HintLocked,
    BadText,
    BadLink,
    BadFile,
    Stopped,
    Host,
}

impl Failure {
    pub(super) fn kind(&self) -> FailureKind {
        match self {
            Self::BadRequest(_) => FailureKind::BadRequest,
            Self::StaleRevision => FailureKind::StaleRevision,
            Self::EmptyPit(_) => FailureKind::EmptyPit,
            Self::ForeignPit => FailureKind::ForeignPit,
            Self::NoSuchPit(_) => FailureKind::NoSuchPit,
            Self::OutOfTurn => FailureKind::OutOfTurn,
            Self::GameOver => FailureKind::GameOver,
            Self::NothingToUndo => FailureKind::NothingToUndo,
            Self::HintLocked => FailureKind::HintLocked,
            Self::BadText(_) => FailureKind::BadText,
            Self::BadLink(_) => FailureKind::BadLink,
            Self::BadFile(_) => FailureKind::BadFile,
            Self::Stopped => FailureKind::Stopped,
            Self::Host(_) => FailureKind::Host,
        }
    }
}

impl Serialize for Failure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Refusal::from(self.clone()).serialize(serializer)
    }
}

impl From<MoveError> for Failure {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::GameOver => Self::GameOver,
            MoveError::NoSuchPit(pit) => Self::NoSuchPit(pit.number().into()),
            MoveError::EmptyPit(pit) => Self::EmptyPit(pit.number()),
        }
    }
}

impl From<NotationError> for Failure {
    fn from(error: NotationError) -> Self {
        Self::BadText(error.to_string())
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::BadRequest(error.to_string())
    }
}

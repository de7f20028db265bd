//! Exactly why a command was refused: a code and its arguments, for the UI to put into words.
//!
//! The English here is for programs and logs. No player sees it.

use mancala_rules::{MAX_PITS, MAX_STONES, MoveError, NotationError, SetupError};
use serde::Serialize;
use thiserror::Error;

use crate::save::Damage;
use crate::{Failure, SaveProblem};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", content = "args", rename_all = "camelCase")]
pub(crate) enum Cause {
    BadRequest,
    StaleRevision,
    ChangedSinceAsked,
    EmptyPit {
        pit: u8,
    },
    ForeignPit,
    NoSuchPit {
        #[cfg_attr(test, ts(type = "number"))]
        pit: i64,
    },
    OutOfTurn,
    GameOver,
    NothingToUndo,
    HintLocked,
    DailyToCome,
    DailyBeforeFirst,
    TargetHidden,
    LinkGamesFull {
        most: usize,
    },
    Stopped,
    BadText,
    BadLink,
    BadFile,
    FileLinkGames {
        most: usize,
    },
    NewerSaveKept,
    SaveUnread,
    ImportNotStored {
        problem: SaveProblem,
    },
    #[serde(untagged)]
    Text(TextProblem),
    #[serde(untagged)]
    File(Damage),
    #[serde(untagged)]
    Host(HostProblem),
}

/// What is wrong with notation, typed, pasted or in a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", content = "args", rename_all = "camelCase")]
pub(crate) enum TextProblem {
    TextTooLong,
    NoPosition,
    RowWithoutStore { text: String },
    BadCount { text: String, most: u8 },
    BadTurn { text: String },
    UnevenRows { bottom: usize, top: usize },
    BadPitCount { pits: usize, most: u8 },
    TooManyStones { stones: u32, most: u8 },
    EmptyRow,
    StonesLeft,
    BadMove { text: String, most: u8 },
    BadRules,
    UnknownRule { text: String, choices: String },
    MoveAfterEnd { number: usize },
    MoveFromEmptyPit { number: usize, pit: u8 },
    MoveFromNoPit { number: usize, pit: u8 },
    LinkTooLong,
    LinkUnknown,
    LinkRepeats { key: String },
    LinkBadDaily,
    LinkNamesBoth,
    LinkNamesNothing,
    LinkUnknownPuzzle,
    LinkCut,
    LinkDamaged,
    LinkNewer,
    BadCountList,
    SeveralGames,
}

/// What a host could not do for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", content = "args", rename_all = "camelCase")]
pub enum HostProblem {
    /// Text could not be copied.
    #[error("the clipboard was refused")]
    ClipboardRefused,
    /// The system's share sheet failed.
    #[error("sharing failed")]
    ShareFailed,
    /// An export could not be written.
    #[error("the file could not be written")]
    FileNotWritten {
        /// Why not.
        problem: SaveProblem,
    },
    /// The browser cannot run the web app.
    #[error("the browser is too old")]
    BrowserTooOld,
    /// A part of the web app did not arrive.
    #[error("a download failed")]
    DownloadFailed,
    /// The web app's worker was replaced while it served the command.
    #[error("the worker was restarted")]
    Restarted,
    /// Anything else.
    #[error("the host failed")]
    Unexpected,
}

impl From<&Failure> for Cause {
    fn from(failure: &Failure) -> Self {
        match *failure {
            Failure::BadRequest(_) => Self::BadRequest,
            Failure::StaleRevision => Self::StaleRevision,
            Failure::EmptyPit(pit) => Self::EmptyPit { pit },
            Failure::ForeignPit => Self::ForeignPit,
            Failure::NoSuchPit(pit) => Self::NoSuchPit { pit },
            Failure::OutOfTurn => Self::OutOfTurn,
            Failure::GameOver => Self::GameOver,
            Failure::NothingToUndo => Self::NothingToUndo,
            Failure::HintLocked => Self::HintLocked,
            Failure::BadText(_) => Self::BadText,
            Failure::BadLink(_) => Self::BadLink,
            Failure::BadFile(_) => Self::BadFile,
            Failure::Stopped => Self::Stopped,
            Failure::Host(_) => Self::Host(HostProblem::Unexpected),
        }
    }
}

impl From<NotationError> for Cause {
    fn from(error: NotationError) -> Self {
        Self::Text(match error {
            NotationError::TooLong => TextProblem::TextTooLong,
            NotationError::Shape => TextProblem::NoPosition,
            NotationError::Store(text) => TextProblem::RowWithoutStore { text },
            NotationError::Count(text) => TextProblem::BadCount { text, most: MAX_STONES },
            NotationError::Turn(text) => TextProblem::BadTurn { text },
            NotationError::Setup(error) => return error.into(),
            NotationError::Move(text) => TextProblem::BadMove { text: text.into(), most: MAX_PITS },
            NotationError::RulesShape => TextProblem::BadRules,
            NotationError::Rule(text, choices) => TextProblem::UnknownRule { text, choices },
        })
    }
}

impl From<SetupError> for Cause {
    fn from(error: SetupError) -> Self {
        Self::Text(match error {
            SetupError::UnevenRows(bottom, top) => TextProblem::UnevenRows { bottom, top },
            SetupError::PitCount(pits) => TextProblem::BadPitCount { pits, most: MAX_PITS },
            SetupError::TooManyStones(stones) => {
                TextProblem::TooManyStones { stones, most: MAX_STONES }
            }
            SetupError::EmptyRow => TextProblem::EmptyRow,
            SetupError::StonesLeft => TextProblem::StonesLeft,
        })
    }
}

impl TextProblem {
    /// Move `number` of a text, counted from 1, cannot be made.
    pub fn illegal_move(number: usize, error: MoveError) -> Self {
        match error {
            MoveError::EmptyPit(pit) => Self::MoveFromEmptyPit { number, pit: pit.number() },
            MoveError::NoSuchPit(pit) => Self::MoveFromNoPit { number, pit: pit.number() },
            MoveError::GameOver => Self::MoveAfterEnd { number },
        }
    }
}

//! Why a command did nothing: a code and its arguments, for the UI to put into words.

use mancala_puzzles::PuzzleGame;
use mancala_rules::{IllegalMove, MAX_PITS, MAX_STONES, MoveError, NotationError, Pit, SetupError};
use serde::Serialize;

use crate::notice::SaveProblem;

/// A refused command, which has changed nothing. It is displayed as the JSON that the UI gets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", content = "args", rename_all = "camelCase")]
#[expect(missing_docs, reason = "each is put into words as `failure-CODE` in the UI's en.ftl")]
pub enum Failure {
    // Of a command. No player sees a `detail`.
    BadRequest {
        detail: String,
    },
    StaleRevision,
    ChangedSinceAsked,
    Stopped,
    EmptyPit {
        pit: u8,
    },
    MustFeed {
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

    // Of notation, typed, pasted or in a link.
    TextTooLong,
    NoPosition,
    RowWithoutStore {
        text: String,
    },
    BadCount {
        text: String,
        most: u8,
    },
    BadTurn {
        text: String,
    },
    UnevenRows {
        bottom: usize,
        top: usize,
    },
    BadPitCount {
        pits: usize,
        most: u8,
    },
    TooManyStones {
        stones: u32,
        most: u8,
    },
    EmptyRow,
    NoMove,
    StonesLeft,
    BadMove {
        text: String,
        most: u8,
    },
    BadRules,
    UnknownRule {
        text: String,
        choices: String,
    },
    MoveAfterEnd {
        number: usize,
    },
    MoveFromEmptyPit {
        number: usize,
        pit: u8,
    },
    MoveMustFeed {
        number: usize,
        pit: u8,
    },
    MoveFromNoPit {
        number: usize,
        pit: u8,
    },
    LinkTooLong,
    LinkUnknown,
    LinkRepeats {
        key: String,
    },
    LinkBadDaily,
    LinkNamesBoth,
    LinkNamesNothing,
    LinkUnknownPuzzle,
    LinkCut,
    LinkDamaged,
    LinkNewer,
    BadCountList,
    SeveralGames,

    // Of a file to import, or the save that it would replace.
    FileUnread,
    FileEmpty,
    FileTooLarge {
        megabytes: usize,
    },
    FileTooDeep,
    FileCutShort,
    FileNotUtf8,
    FileNotJson {
        line: usize,
        column: usize,
    },
    FileForeign,
    FileNewer,
    FilePartDamaged {
        part: String,
        detail: String,
    },
    FileLinkGames {
        most: usize,
    },
    NewerSaveKept,
    SaveUnread,
    ImportNotStored {
        problem: SaveProblem,
    },

    // Of a host.
    ClipboardRefused,
    ShareFailed,
    FileNotWritten {
        problem: SaveProblem,
    },
    BrowserTooOld,
    DownloadFailed,
    /// The web app's worker fetches that set, and asks again.
    PuzzlesMissing {
        game: PuzzleGame,
    },
    Restarted,
    Unexpected {
        detail: String,
    },
}

impl Failure {
    /// A call that the app's own page never makes.
    pub fn bad_request(detail: &str) -> Self {
        Self::BadRequest { detail: detail.into() }
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&serde_json::to_string(self).unwrap_or_default())
    }
}

impl std::error::Error for Failure {}

/// The pit that a command names.
pub(crate) fn pit_numbered(pit: i64) -> Result<Pit, Failure> {
    u8::try_from(pit).ok().and_then(Pit::new).ok_or(Failure::NoSuchPit { pit })
}

impl From<MoveError> for Failure {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::GameOver => Self::GameOver,
            MoveError::NoSuchPit(pit) => Self::NoSuchPit { pit: pit.number().into() },
            MoveError::EmptyPit(pit) => Self::EmptyPit { pit: pit.number() },
            MoveError::MustFeed(pit) => Self::MustFeed { pit: pit.number() },
        }
    }
}

impl From<IllegalMove> for Failure {
    fn from(IllegalMove { number, cause }: IllegalMove) -> Self {
        match cause {
            MoveError::GameOver => Self::MoveAfterEnd { number },
            MoveError::NoSuchPit(pit) => Self::MoveFromNoPit { number, pit: pit.number() },
            MoveError::EmptyPit(pit) => Self::MoveFromEmptyPit { number, pit: pit.number() },
            MoveError::MustFeed(pit) => Self::MoveMustFeed { number, pit: pit.number() },
        }
    }
}

impl From<NotationError> for Failure {
    fn from(error: NotationError) -> Self {
        match error {
            NotationError::TooLong => Self::TextTooLong,
            NotationError::Shape => Self::NoPosition,
            NotationError::Store(text) => Self::RowWithoutStore { text },
            NotationError::Count(text) => Self::BadCount { text, most: MAX_STONES },
            NotationError::Turn(text) => Self::BadTurn { text },
            NotationError::Setup(error) => error.into(),
            NotationError::Move(text) => Self::BadMove { text: text.into(), most: MAX_PITS },
            NotationError::Illegal(error) => error.into(),
            NotationError::RulesShape => Self::BadRules,
            NotationError::Rule(text, choices) => Self::UnknownRule { text, choices },
        }
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::UnevenRows(bottom, top) => Self::UnevenRows { bottom, top },
            SetupError::PitCount(pits) => Self::BadPitCount { pits, most: MAX_PITS },
            SetupError::TooManyStones(stones) => Self::TooManyStones { stones, most: MAX_STONES },
            SetupError::EmptyRow => Self::EmptyRow,
            SetupError::NoMove => Self::NoMove,
            SetupError::StonesLeft => Self::StonesLeft,
        }
    }
}

//! What a player must be told about their stored data, or the engine's.

use enumflags2::{BitFlags, bitflags};
use serde::{Deserialize, Serialize};

/// Those in the view. They are listed as they are declared, the gravest first.
pub(crate) type Notices = BitFlags<Notice>;

/// A message that stays in the view until it is dismissed or stops being true.
#[bitflags]
#[repr(u16)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    /// The save is from a newer version; it is left alone and nothing is saved.
    NewerSave,
    /// The storage did not give up the save; it is left alone and nothing is saved.
    SaveUnread,
    /// The save was damaged and no backup could be read.
    SaveLost,
    /// The save was damaged or missing, and the backup was used.
    BackupUsed,
    /// Part of the save was damaged, and that part came from the backup.
    PartRestored,
    /// Part of the save was damaged, and the backup did not have it.
    PartLost,
    /// Saving fails for want of space.
    StorageFull,
    /// Saving fails because the storage is read-only or refused.
    StorageRefused,
    /// Saving fails for another reason.
    SaveFailed,
    /// A save that someone else wrote has replaced changes that could not be stored.
    UnsavedDropped,
    /// Someone else, such as another tab, changed the game on the board.
    ChangedElsewhere,
    /// Master sowed without a proof in a game where it is perfect, as it may without its book.
    MasterGuessed,
}

/// Why a host could not write the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SaveProblem {
    /// The disk or the quota is full.
    Full,
    /// The storage is read-only, or may not be used.
    Refused,
    /// Anything else.
    Other,
}

impl From<SaveProblem> for Notice {
    fn from(problem: SaveProblem) -> Self {
        match problem {
            SaveProblem::Full => Self::StorageFull,
            SaveProblem::Refused => Self::StorageRefused,
            SaveProblem::Other => Self::SaveFailed,
        }
    }
}

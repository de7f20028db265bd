//! Making the most of a save and its backup.

use super::document::{Part, Parts};
use super::envelope::Damage;
use crate::state::State;
use crate::{Notice, Now};

/// The damaged files, which a host keeps under another name and never overwrites.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetAside {
    current: bool,
    backup: bool,
}

impl SetAside {
    /// Whether the save is damaged. It must not become the next backup either.
    pub fn current(self) -> bool {
        self.current
    }

    /// Whether the backup is damaged.
    pub fn backup(self) -> bool {
        self.backup
    }
}

pub(crate) struct Recovered {
    pub state: State,
    pub notice: Option<Notice>,
    pub set_aside: SetAside,
}

pub(crate) fn recover(current: Option<&[u8]>, backup: Option<&[u8]>, now: Now) -> Recovered {
    let (current, backup) = (current.map(Parts::decode), backup.map(Parts::decode));
    let is_damaged = |file: &Option<Part<Parts>>| {
        file.as_ref()
            .is_some_and(|file| !file.as_ref().is_ok_and(|parts| parts.first_damage().is_none()))
    };
    let mut set_aside = SetAside { current: is_damaged(&current), backup: is_damaged(&backup) };

    let (parts, notice) = match (current, backup) {
        (Some(Ok(parts)), _) if !set_aside.current => (Some(parts), None),
        (Some(Err(Damage::Newer)), _) | (None | Some(Err(_)), Some(Err(Damage::Newer))) => {
            set_aside = SetAside::default();
            (None, Some(Notice::NewerSave))
        }
        (Some(Ok(mut parts)), backup) => {
            if let Some(Ok(backup)) = backup {
                mend(&mut parts, backup);
            }
            let whole = parts.first_damage().is_none();
            (Some(parts), Some(if whole { Notice::PartRestored } else { Notice::PartLost }))
        }
        (_, Some(Ok(backup))) => (Some(backup), Some(Notice::BackupUsed)),
        (None, None) => (None, None),
        _ => (None, Some(Notice::SaveLost)),
    };
    let state = parts.map_or_else(|| State::first_launch(now), |parts| parts.into_state(now));
    Recovered { state, notice, set_aside }
}

/// Takes each damaged part from the backup.
fn mend(parts: &mut Parts, backup: Parts) {
    fn take<T>(part: &mut Part<T>, spare: Part<T>) {
        if part.is_err() && spare.is_ok() {
            *part = spare;
        }
    }
    for (mode, spare) in backup.games {
        if let Some(game) = parts.games.get_mut(&mode) {
            take(game, spare);
        }
    }
    take(&mut parts.mode, backup.mode);
    take(&mut parts.classic, backup.classic);
    take(&mut parts.quick, backup.quick);
    take(&mut parts.daily, backup.daily);
    take(&mut parts.recent, backup.recent);
    take(&mut parts.preferences, backup.preferences);
}

//! Making the most of a save and its backup.

use super::envelope::is_newer;
use super::parts::{Entries, Parts};
use crate::game::Game;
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
    let read = |file: Option<&[u8]>| Parts::decode(file?).ok();
    let (own, spare) = (read(current), read(backup));
    if own.is_none() && [current, backup].into_iter().flatten().any(is_newer) {
        let (state, notice) = (State::first_launch(now), Some(Notice::NewerSave));
        return Recovered { state, notice, set_aside: SetAside::default() };
    }

    let is_whole = |parts: &Option<Parts>| parts.as_ref().is_some_and(|p| p.first_damage.is_none());
    let set_aside = SetAside {
        current: current.is_some() && !is_whole(&own),
        backup: backup.is_some() && !is_whole(&spare),
    };
    let (state, notice) = match (own, spare) {
        (Some(own), _) if !set_aside.current => (own.into_state(now), None),
        (Some(own), Some(spare)) => {
            let (state, is_mended) = mend(own, spare.into_state(now), now);
            let is_restored = is_mended && !set_aside.backup;
            (state, Some(if is_restored { Notice::PartRestored } else { Notice::PartLost }))
        }
        (Some(own), None) => (own.into_state(now), Some(Notice::PartLost)),
        (None, Some(spare)) => (spare.into_state(now), Some(Notice::BackupUsed)),
        (None, None) => {
            (State::first_launch(now), current.or(backup).is_some().then_some(Notice::SaveLost))
        }
    };
    Recovered { state, notice, set_aside }
}

/// Takes each damaged part from the backup, and tells whether it had them all.
///
/// The backup is one change older. If that change ended a game, parts from both files must still
/// count it exactly once.
fn mend(mut own: Parts, mut spare: State, now: Now) -> (State, bool) {
    let own_game = own.games.as_ref().and_then(|games| games.sound.get(&spare.mode)).cloned();
    if let Some(game) = &own_game {
        catch_up(&mut spare, game);
    }

    let (records, recent) = (spare.records.clone(), &spare.recent);
    // The two lists may be out of step, which must not put a game in twice.
    let is_kept = |game| own.recent.iter().flat_map(|own| own.sound.values()).any(|g| g == game);
    let recent: Vec<_> = recent.iter().enumerate().filter(|(_, game)| !is_kept(*game)).collect();
    let filled = [
        fill(&mut own.games, spare.games().map(|(mode, game)| (mode, game.clone()))),
        fill(&mut own.classic, records.classic),
        fill(&mut own.quick, records.quick),
        fill(&mut own.days, records.daily.days),
        fill(&mut own.recent, recent.into_iter().map(|(index, game)| (index, game.clone()))),
    ];
    own.mode.get_or_insert(spare.mode);
    own.daily.get_or_insert(records.daily.tally);
    own.preferences.get_or_insert(spare.preferences);

    let mut state = own.into_state(now);
    let was_counted = state.records.games().checked_sub(spare.records.games()) == Some(1);
    if own_game.is_none() && state.mode == spare.mode && was_counted {
        state.game.finishes = state.game.finishes.max(1);
    }
    (state, !filled.contains(&false))
}

/// Plays the one move by which `game` is ahead of the backup's, if that is how they differ.
fn catch_up(spare: &mut State, game: &Game) {
    let mut ahead = spare.clone();
    let is_sown = game.line.moves().last().is_some_and(|&pit| ahead.sow(pit).is_ok());
    if is_sown && ahead.game == *game {
        *spare = ahead;
    }
}

/// Adds the spare entries that a damaged collection lacks, and tells whether there were enough.
fn fill<K: Ord, V>(
    own: &mut Option<Entries<K, V>>,
    spare: impl IntoIterator<Item = (K, V)>,
) -> bool {
    let Some(Entries { sound, damaged }) = own else {
        *own = Some(spare.into_iter().map(Some).collect());
        return true;
    };
    let expected = sound.len() + *damaged;
    if *damaged > 0 {
        for (key, value) in spare {
            sound.entry(key).or_insert(value);
        }
    }
    sound.len() >= expected
}

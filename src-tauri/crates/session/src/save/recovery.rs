//! Making the most of a save and its backup.

use super::document::{Decoded, decode};
use super::envelope;
use super::envelope::Document;
use super::migrations::VERSION;
use crate::features::play::commands::sow;
use crate::game::Game;
use crate::notice::Notice;
use crate::now::Now;
use crate::state::State;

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
    /// The version and text of the document that was opened, if that version is an earlier one.
    pub older: Option<(u32, String)>,
}

pub(crate) fn recover(current: Option<&[u8]>, backup: Option<&[u8]>, now: Now) -> Recovered {
    let [own, spare] = [current, backup].map(|file| {
        let document = envelope::open(file?).ok()?;
        Some((decode(&document, None), document))
    });
    if own.is_none() && [current, backup].into_iter().flatten().any(envelope::is_newer) {
        let (state, notice) = (State::default().with_a_game(now), Some(Notice::NewerSave));
        return Recovered { state, notice, set_aside: SetAside::default(), older: None };
    }

    let is_whole =
        |file: &Option<(Decoded, _)>| file.as_ref().is_some_and(|it| it.0.first_damage.is_none());
    let set_aside = SetAside {
        current: current.is_some() && !is_whole(&own),
        backup: backup.is_some() && !is_whole(&spare),
    };
    let opened = own.as_ref().or(spare.as_ref()).map(|(_, document)| document);
    let older = opened.filter(|it| it.version < VERSION).map(|it| (it.version, it.text.into()));
    let (state, notice) = match (own, spare) {
        (Some((own, _)), _) if !set_aside.current => (own.state, None),
        (Some((own, document)), Some((spare, _))) => {
            let mended = mend(&document, &own.state, spare.state.with_a_game(now));
            let is_lost = mended.has_lost || set_aside.backup;
            (mended.state, Some(if is_lost { Notice::PartLost } else { Notice::PartRestored }))
        }
        (Some((own, _)), None) => (own.state, Some(Notice::PartLost)),
        (None, Some((spare, _))) => (spare.state, Some(Notice::BackupUsed)),
        (None, None) => (State::default(), current.or(backup).map(|_| Notice::SaveLost)),
    };
    Recovered { state: state.with_a_game(now), notice, set_aside, older }
}

/// Reads `document`, whose sound parts are `own`, again with the backup's parts to spare.
///
/// The backup is one change older. If that change ended a game, parts from both files must still
/// count it exactly once.
fn mend(document: &Document, own: &State, mut spare: State) -> Decoded {
    let own_game = own.table.games.get(&spare.table.mode);
    if let Some(game) = own_game {
        catch_up(&mut spare, game);
    }
    let mut mended = decode(document, Some(&spare));
    let state = &mut mended.state;
    let was_counted = state.records.games().checked_sub(spare.records.games()) == Some(1);
    let is_from_before_its_end =
        own_game.is_none() && state.table.mode == spare.table.mode && was_counted;
    if let Some(game) =
        state.table.games.get_mut(&spare.table.mode).filter(|_| is_from_before_its_end)
    {
        game.finishes = game.finishes.max(1);
    }
    mended
}

/// Plays the one move by which `game` is ahead of the backup's, if that is how they differ.
fn catch_up(spare: &mut State, game: &Game) {
    let mut ahead = spare.clone();
    let is_sown = game.line.moves().last().is_some_and(|&pit| {
        sow(&mut ahead.table, &mut ahead.records, &mut ahead.recent, pit).is_ok()
    });
    if is_sown && ahead.table.game() == game {
        *spare = ahead;
    }
}

//! Replacing a player's data with a file's, and the way back.

use chrono::NaiveDate;
use serde::Serialize;

use super::document;
use crate::failure::Failure;
use crate::features::records::commands::records_stamp;
use crate::features::settings::last_import::LastImport;
use crate::game::Game;
use crate::game::mode::Mode;
use crate::game::table::BoardChanged;
use crate::now::Now;
use crate::stamp::Stamp;
use crate::state::State;

/// Why the session does not hold what the stored save does. That is then never overwritten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unread {
    Newer,
    /// The storage did not give it up.
    Withheld,
    /// The same, but the backup stands in for it.
    WithheldButForBackup,
}

pub(crate) struct Transfer<'a> {
    pub state: &'a mut State,
    /// Gets the data that is replaced, which comes back if the new data cannot be stored.
    pub replaced: &'a mut Option<State>,
    pub unread: Option<Unread>,
    pub now: Now,
}

impl Transfer<'_> {
    pub fn export_save(&self) -> Result<String, Failure> {
        if self.unread != Some(Unread::WithheldButForBackup) {
            self.check_save_is_read()?;
        }
        Ok(document::export(self.state))
    }

    pub fn inspect_import(&self, text: String) -> Result<ImportSummary, Failure> {
        let file = self.read(&text)?;
        let summary = ImportSummary::new(self.state, &file);
        // What cannot be imported is refused before the player is asked.
        file.with_link_games(self.state.link_games()).map(|_| summary)
    }

    pub fn import_save(
        &mut self,
        text: String,
        replacing: Option<Stamp>,
    ) -> Result<BoardChanged, Failure> {
        let file = self.read(&text)?;
        Stamp::check(replacing, || self.state.stamp())?;
        self.replace(self.state.after_import(file, self.now.today())?)
    }

    pub fn undo_import(&mut self) -> Result<BoardChanged, Failure> {
        self.replace(self.state.with_import_undone(true, self.now)?)
    }

    pub fn redo_import(&mut self) -> Result<BoardChanged, Failure> {
        self.replace(self.state.with_import_undone(false, self.now)?)
    }

    fn replace(&mut self, state: State) -> Result<BoardChanged, Failure> {
        *self.replaced = Some(std::mem::replace(self.state, state));
        Ok(BoardChanged)
    }

    fn read(&self, text: &str) -> Result<State, Failure> {
        self.check_save_is_read()?;
        document::import(text, self.now)
    }

    /// Otherwise what the session holds is not the player's data, and must not pass for it.
    fn check_save_is_read(&self) -> Result<(), Failure> {
        match self.unread {
            None => Ok(()),
            Some(Unread::Newer) => Err(Failure::NewerSaveKept),
            Some(Unread::Withheld | Unread::WithheldButForBackup) => Err(Failure::SaveUnread),
        }
    }
}

impl State {
    /// `file` with the games by link of this device, and a way back to the rest.
    fn after_import(&self, file: Self, today: NaiveDate) -> Result<Self, Failure> {
        let mut next = file.with_link_games(self.link_games())?;
        let mut brought = next.link_games_not_in(self);
        let other = match self.untouched_import() {
            Some(last) => {
                brought.extend(last.brought.iter().cloned());
                last.other.clone()
            }
            None => document::export(self),
        };
        let fresh = Some(next.stamp());
        *next.imported = Some(LastImport { date: today, undone: false, other, fresh, brought });
        Ok(next)
    }

    /// The data on the other side of the last import, which is then `undone` or in force again.
    fn with_import_undone(&self, undone: bool, now: Now) -> Result<Self, Failure> {
        let last = self.imported.as_ref().filter(|last| last.undone != undone);
        let last = last.ok_or(Failure::StaleRevision)?;
        // A turn that a friend may have seen is never rolled back.
        let own = self.link_games().filter(|game| !last.brought.contains(&Stamp::of(game)));
        let mut next = document::import(&last.other, now)?.with_link_games(own)?;
        let (other, brought) = (document::export(self), next.link_games_not_in(self));
        *next.imported = Some(LastImport { date: last.date, undone, other, fresh: None, brought });
        Ok(next)
    }

    /// Whether another import would end the way back from the last one.
    fn import_drops_other(&self) -> bool {
        self.imported.is_some() && self.untouched_import().is_none()
    }

    /// With nothing played since, its file still has all of this, and the earlier data matters more.
    fn untouched_import(&self) -> Option<&LastImport> {
        self.imported.as_ref().filter(|last| last.fresh == Some(self.stamp()))
    }

    fn with_link_games<'a>(
        mut self,
        others: impl Iterator<Item = &'a Game>,
    ) -> Result<Self, Failure> {
        self.by_link.merge(&mut self.table, others).map(|()| self)
    }

    /// All but those by link, which no import replaces.
    fn games_under_way(&self) -> impl Iterator<Item = (Mode, &Game)> {
        let shelved = self.daily.shelf.iter().map(|shelved| (Mode::Daily, &shelved.0));
        let games = self.table.games.iter().map(|(&mode, game)| (mode, game)).chain(shelved);
        games.filter(|&(mode, game)| mode != Mode::ByLink && game.is_under_way())
    }

    /// Stands for what an import would replace.
    fn stamp(&self) -> Stamp {
        let games = self.games_under_way().map(|(mode, game)| game.stamp(mode));
        Stamp::of(&(
            Vec::from_iter(games),
            records_stamp(&self.records, &self.recent, &self.puzzles),
        ))
    }

    fn link_games_not_in(&self, other: &Self) -> Vec<Stamp> {
        let new = self.link_games().filter(|game| !other.link_games().any(|held| held == *game));
        new.map(Stamp::of).collect()
    }
}

/// What an import would replace, and with what.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ImportSummary {
    current: Holdings,
    incoming: Holdings,
    /// The last import could then no longer be undone, or redone.
    drops_other: bool,
    /// Give this as `replacing` to `import_save`.
    stamp: Stamp,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Holdings {
    recorded_games: u32,
    daily_dates: usize,
    games_under_way: usize,
    games_to_review: usize,
    puzzles_solved: usize,
    /// Those here stay, and the file's are added.
    link_games: usize,
}

impl ImportSummary {
    fn new(current: &State, incoming: &State) -> Self {
        let holdings = |state: &State| Holdings {
            recorded_games: state.records.games(),
            daily_dates: state.records.daily.days.len(),
            games_under_way: state.games_under_way().count(),
            games_to_review: state.recent.len(),
            puzzles_solved: state.puzzles.solved.len(),
            link_games: state.link_games().count(),
        };
        Self {
            current: holdings(current),
            incoming: holdings(incoming),
            drops_other: current.import_drops_other(),
            stamp: current.stamp(),
        }
    }
}

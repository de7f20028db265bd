//! Replacing a player's data with a file's, and the way back.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::protocol::stamp::Stamp;
use crate::save::parts::{Whole, date_flaw};
use crate::state::State;
use crate::{Failure, Now, Refusal, save};

/// The last import. Undoing it swaps the data in use for `other`, so nothing played since is lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LastImport {
    pub date: NaiveDate,
    pub undone: bool,
    /// An export of what the import replaced or, once it is undone, of what the undo did.
    other: String,
    /// The data as the import left it, until that is undone.
    fresh: Option<Stamp>,
    /// The games by link that came with the data in use, as they were then.
    brought: Vec<Stamp>,
}

impl Whole for LastImport {
    fn flaw(&self) -> Option<&'static str> {
        date_flaw(&self.date)
    }
}

impl State {
    /// `file` with the games by link of this device, and a way back to the rest.
    pub fn after_import(&self, file: Self, today: NaiveDate) -> Result<Self, Refusal> {
        let mut next = file.with_link_games(self.link_games())?;
        let mut brought = next.link_games_not_in(self);
        let other = match self.untouched_import() {
            Some(last) => {
                brought.extend(last.brought.iter().cloned());
                last.other.clone()
            }
            None => save::export(self),
        };
        let fresh = Some(next.stamp());
        *next.imported = Some(LastImport { date: today, undone: false, other, fresh, brought });
        Ok(next)
    }

    /// The data on the other side of the last import, which is then `undone` or in force again.
    pub fn with_import_undone(&self, undone: bool, now: Now) -> Result<Self, Refusal> {
        let last = self.imported.as_ref().filter(|last| last.undone != undone);
        let last = last.ok_or(Failure::StaleRevision)?;
        // A turn that a friend may have seen is never rolled back.
        let own = self.link_games().filter(|game| !last.brought.contains(&Stamp::of(game)));
        let mut next = save::import(&last.other, now)?.with_link_games(own)?;
        let (other, brought) = (save::export(self), next.link_games_not_in(self));
        *next.imported = Some(LastImport { date: last.date, undone, other, fresh: None, brought });
        Ok(next)
    }

    /// Whether another import would end the way back from the last one.
    pub fn import_drops_other(&self) -> bool {
        self.imported.is_some() && self.untouched_import().is_none()
    }

    /// With nothing played since, its file still has all of this, and the earlier data matters more.
    fn untouched_import(&self) -> Option<&LastImport> {
        self.imported.as_ref().filter(|last| last.fresh == Some(self.stamp()))
    }

    fn link_games_not_in(&self, other: &Self) -> Vec<Stamp> {
        let new = self.link_games().filter(|game| !other.link_games().any(|held| held == *game));
        new.map(Stamp::of).collect()
    }
}

//! The commands about settings, records and the whole of a player's data.

use super::{Import, Unread};
use crate::preferences::GivenPreferences;
use crate::protocol::cause::Cause;
use crate::protocol::reply::{Response, Served, Update};
use crate::protocol::stamp::Stamp;
use crate::protocol::view::{ImportSummary, RecordBook};
use crate::state::State;
use crate::{Failure, Notice, Now, Refusal, Session, save};

impl Session {
    pub(crate) fn set_preferences(&mut self, given: GivenPreferences, _: Now) -> Response<Update> {
        let preferences = given.over(&self.state.preferences);
        self.edit().set_preferences(preferences);
        Served::view()
    }

    pub(crate) fn dismiss_notice(&mut self, notice: Notice, _: Now) -> Response<Update> {
        self.notices.remove(notice);
        Served::view()
    }

    pub(crate) fn get_records(&mut self, _: Now) -> Response<RecordBook> {
        Served::ready(RecordBook::of(&self.state))
    }

    pub(crate) fn reset_records(&mut self, replacing: Option<Stamp>, _: Now) -> Response<Update> {
        Stamp::check(replacing, || self.state.records_stamp())?;
        self.edit().reset_records();
        Served::view()
    }

    pub(crate) fn export_save(&mut self, _: Now) -> Response<String> {
        if self.unread != Some(Unread::WithheldButForBackup) {
            self.check_save_is_read(Failure::Host)?;
        }
        Served::ready(save::export(&self.state))
    }

    pub(crate) fn inspect_import(&mut self, text: String, now: Now) -> Response<ImportSummary> {
        let file = self.read_import(&text, now)?;
        let summary = ImportSummary::new(&self.state, &file);
        // What cannot be imported is refused before the player is asked.
        file.with_link_games(self.state.link_games())?;
        Served::ready(summary)
    }

    pub(crate) fn import_save(
        &mut self,
        text: String,
        replacing: Option<Stamp>,
        now: Now,
    ) -> Response<Update> {
        let file = self.read_import(&text, now)?;
        Stamp::check(replacing, || self.state.stamp())?;
        self.replace_state(self.state.after_import(file, now.today())?)
    }

    pub(crate) fn undo_import(&mut self, now: Now) -> Response<Update> {
        self.replace_state(self.state.with_import_undone(true, now)?)
    }

    pub(crate) fn redo_import(&mut self, now: Now) -> Response<Update> {
        self.replace_state(self.state.with_import_undone(false, now)?)
    }

    fn replace_state(&mut self, state: State) -> Response<Update> {
        let replaced = Box::new(std::mem::replace(&mut self.state, state));
        self.import = Some(Import::Unstored { replaced, revision: self.revision });
        self.notices.remove(Notice::SaveLost);
        self.board_changed();
        Served::view()
    }

    fn read_import(&self, text: &str, now: Now) -> Result<State, Refusal> {
        self.check_save_is_read(Failure::BadFile)?;
        Ok(save::import(text, now)?)
    }

    /// Otherwise what the session holds is not the player's data, and must not pass for it.
    fn check_save_is_read(&self, kind: fn(String) -> Failure) -> Result<(), Refusal> {
        let (cause, message) = match self.unread {
            None => return Ok(()),
            Some(Unread::Newer) => (
                Cause::NewerSaveKept,
                "this device holds a save from a newer version, which is never replaced",
            ),
            Some(_) => (Cause::SaveUnread, "the save on this device could not be read"),
        };
        Err(Refusal::new(kind(message.into()), cause))
    }
}

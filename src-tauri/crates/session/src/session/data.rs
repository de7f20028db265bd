//! The commands about settings, records and the whole of a player's data.

use super::Import;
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
        Served::ready(save::encode(&self.state))
    }

    pub(crate) fn inspect_import(&mut self, text: String, now: Now) -> Response<ImportSummary> {
        Served::ready(ImportSummary::new(&self.state, &self.read_import(&text, now)?))
    }

    pub(crate) fn import_save(
        &mut self,
        text: String,
        replacing: Option<Stamp>,
        now: Now,
    ) -> Response<Update> {
        let incoming = self.read_import(&text, now)?;
        Stamp::check(replacing, || self.state.stamp())?;
        let replaced = Box::new(std::mem::replace(&mut self.state, incoming));
        self.import = Some(Import::Unstored { replaced, revision: self.revision });
        self.board_changed();
        Served::view()
    }

    fn read_import(&self, text: &str, now: Now) -> Result<State, Refusal> {
        if self.read_only {
            let message = "this device holds a save from a newer version, which is never replaced";
            return Err(Refusal::new(Failure::BadFile(message.into()), Cause::NewerSaveKept));
        }
        Ok(save::import(text, now)?)
    }
}

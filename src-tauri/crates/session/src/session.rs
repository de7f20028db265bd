//! The steps by which a host serves a command, and keeps the save.

use mancala_engine::{Answer, Task};

use crate::failure::Failure;
use crate::game::mode::Mode;
use crate::game::table::Table;
use crate::notice::{Notice, Notices, SaveProblem};
use crate::now::Now;
use crate::protocol::command::Command;
use crate::protocol::context::Context;
use crate::protocol::reply::{Done, Outcome, Reply, Update};
use crate::protocol::view::View;
use crate::save::document;
use crate::save::import::Unread;
use crate::save::recovery::{Recovered, SetAside, recover};
use crate::search::{Halt, Oracle, Search};
use crate::state::State;

/// How far [`Session::execute`] got.
#[derive(Debug)]
pub enum Step {
    /// The command is finished.
    Done(Outcome),
    /// The command needs the engine first.
    Think(SearchRequest),
}

/// A search that a command needs before it can finish.
#[derive(Clone, Debug)]
pub struct SearchRequest {
    search: Box<Search>,
    command: Box<Command>,
    now: Now,
}

impl SearchRequest {
    /// What to give the engine.
    pub fn task(&self) -> Task {
        self.search.task.clone()
    }

    /// When to take the engine's best answer so far. With `None` it must run until it is done,
    /// so that its answer never depends on the speed of the device. A host also goes on for as long
    /// as the engine [owes a proof](mancala_engine::Engine::owes_proof).
    pub fn time_limit_ms(&self) -> Option<u32> {
        self.search.time_limit_ms
    }

    /// Whether Master would have to guess without the engine's data, in a game where it is said
    /// never to. A host that is still fetching the data should wait longer for it.
    pub fn needs_book(&self) -> bool {
        self.search.needs_book
    }
}

/// A player's games, records and settings.
#[derive(Debug)]
pub struct Session {
    context: Context,
    /// What the storage holds, unless that is damaged or in doubt.
    stored: Option<State>,
    older_save: Option<(u32, String)>,
    save_problem: Option<SaveProblem>,
    /// Why the latest command was taken back, if it was an import that could not be stored.
    import_problem: Option<SaveProblem>,
}

impl Session {
    /// Opens the bytes of the save and of its backup, either of which may be absent or damaged.
    /// The host must keep a copy of each file in [`SetAside`] before it next saves.
    pub fn open(current: Option<&[u8]>, backup: Option<&[u8]>, now: Now) -> (Self, SetAside) {
        let (mut session, set_aside) = Self::load(current, backup, now);
        let state = &mut session.context.state;
        if state.table.mode == Mode::Daily && !state.table.game().is_for(now.today()) {
            state.open_mode_again(now);
        }
        (session, set_aside)
    }

    /// Stands in for a save that the storage did not give up, and that may well be whole. Nothing
    /// is saved until a [`reload`](Self::reload).
    pub fn open_unread(backup: Option<&[u8]>, now: Now) -> Self {
        let (mut session, _) = Self::open(None, backup, now);
        let Context { state, notices, unread, .. } = &mut session.context;
        let has_backup = notices.contains(Notice::BackupUsed);
        *unread = Some(if has_backup { Unread::WithheldButForBackup } else { Unread::Withheld });
        *notices = Notice::SaveUnread.into();
        session.stored = Some(state.clone());
        session
    }

    /// Takes up a save that someone else has written. If that changed the board, commands made
    /// before it are stale. With nothing stored, the next change stores all that is here.
    pub fn reload(&mut self, current: Option<&[u8]>, backup: Option<&[u8]>, now: Now) -> SetAside {
        let (was_changed, was_unread) = (self.is_changed(), self.context.unread.take().is_some());
        self.context.notices.remove(Notice::NewerSave | Notice::SaveUnread);
        if current.or(backup).is_none() {
            return SetAside::default();
        }
        let (Self { context: loaded, stored, older_save, .. }, set_aside) =
            Self::load(current, backup, now);
        self.set_save_problem(None);
        let Context { state, revision, notices, unread, .. } = &mut self.context;
        let (old, new) = (&state.table, &loaded.state.table);
        if (old.mode, old.game()) != (new.mode, new.game()) {
            revision.0 = revision.0.wrapping_add(1);
        }
        // Any tab may be the one that plays the computer's answer, which needs no explaining.
        let played = |table: &Table| (table.mode, table.game().line_played_here());
        if was_changed && *state != loaded.state {
            notices.insert(Notice::UnsavedDropped);
        } else if !was_unread && played(old) != played(new) && loaded.notices.is_empty() {
            notices.insert(Notice::ChangedElsewhere);
        }
        notices.insert(loaded.notices);
        (*state, *unread, self.stored, self.older_save) =
            (loaded.state, loaded.unread, stored, older_save);
        set_aside
    }

    /// Takes in a game's puzzles. Only the web app needs to: its module is built without them,
    /// and refuses their commands as `puzzlesMissing` until it has been given a sound file.
    pub fn load_puzzles(&mut self, text: &str) {
        self.context.load_puzzles(text);
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn execute(&mut self, command: Command, now: Now) -> Result<Step, Failure> {
        let before = self.context.revision;
        let step = match self.run(command.clone(), now, Oracle(None)) {
            Ok(outcome) => Step::Done(outcome),
            Err(Halt::Needs(search)) => {
                Step::Think(SearchRequest { search, command: Box::new(command), now })
            }
            Err(Halt::Failed(failure)) => return Err(failure),
        };
        // A person here has changed the board, and so has seen what became of it.
        if self.context.revision != before {
            let seen = Notice::ChangedElsewhere | Notice::UnsavedDropped | Notice::MasterGuessed;
            self.context.notices.remove(seen);
        }
        if self.context.replaced.is_some() {
            self.context.notices.remove(Notice::SaveLost);
        }
        Ok(step)
    }

    /// Finishes a command with the engine's answer. One that comes after the board has changed
    /// is refused as stale, and never played.
    pub fn answer(&mut self, request: SearchRequest, answer: &Answer) -> Result<Outcome, Failure> {
        let SearchRequest { search, command, now } = request;
        self.run(*command, now, Oracle(Some((&search.task, answer)))).map_err(|halt| match halt {
            Halt::Failed(failure) => failure,
            Halt::Needs(_) => Failure::Stopped,
        })
    }

    /// The text of the whole save document, if it has changed since it was last written.
    pub fn unsaved(&self) -> Option<String> {
        let may_write = self.context.unread.is_none();
        (may_write && self.is_changed()).then(|| document::encode(&self.context.state))
    }

    /// The version and text of the save that was opened, if it is from an earlier version and has
    /// not been replaced yet. The host keeps a copy before it saves, unless it has one already.
    pub fn older_save(&self) -> Option<(u32, &str)> {
        self.older_save.as_ref().map(|(version, text)| (*version, text.as_str()))
    }

    /// Reports how writing [`unsaved`](Self::unsaved) went. After a failure it is offered again,
    /// but an import is taken back.
    pub fn note_save(&mut self, result: Result<(), SaveProblem>) {
        let Context { state, revision, replaced, .. } = &mut self.context;
        if let (Some(replaced), Err(problem)) = (replaced.take(), result) {
            (*state, revision.0) = (replaced, revision.0.wrapping_sub(1));
            self.import_problem = Some(problem);
        }
        self.stored = result.is_ok().then(|| state.clone());
        self.older_save.take_if(|_| result.is_ok());
        self.set_save_problem(result.err());
    }

    /// Reports that an earlier session was lost with changes that it could not store.
    pub fn note_unsaved_lost(&mut self) {
        self.context.notices.insert(Notice::UnsavedDropped);
    }

    /// What to send to the UI for a finished command, once its save has been tried.
    pub fn finish(&self, outcome: Outcome, now: Now) -> Result<Reply, Failure> {
        let Context { state, revision, notices, unread, .. } = &self.context;
        match (self.import_problem, outcome.0) {
            (Some(problem), _) => Err(Failure::ImportNotStored { problem }),
            (None, Done::Reply(reply)) => Ok(reply),
            (None, Done::Update { events, opened, .. }) => {
                let saving = unread.is_none() && self.save_problem.is_none();
                let view = View::new(state, *notices, saving, now);
                Ok(Reply::new(&Update { revision: revision.0, events, view, opened }))
            }
        }
    }

    fn run(&mut self, command: Command, now: Now, oracle: Oracle<'_>) -> Result<Outcome, Halt> {
        (self.context.replaced, self.import_problem) = (None, None);
        let done = command.run(&mut self.context, now, oracle)?;
        if matches!(done, Done::Update { changes_board: true, .. }) {
            self.context.revision.0 = self.context.revision.0.wrapping_add(1);
        }
        Ok(Outcome(done))
    }

    fn load(current: Option<&[u8]>, backup: Option<&[u8]>, now: Now) -> (Self, SetAside) {
        let Recovered { state, notice, set_aside, older } = recover(current, backup, now);
        let unread = (notice == Some(Notice::NewerSave)).then_some(Unread::Newer);
        // What was recovered replaces the damaged file at once.
        let stored = (notice.is_none() || unread.is_some()).then(|| state.clone());
        let mut context = Context { state, unread, ..Context::default() };
        context.notices.extend(notice);
        (
            Self { context, stored, older_save: older, save_problem: None, import_problem: None },
            set_aside,
        )
    }

    fn is_changed(&self) -> bool {
        self.stored.as_ref() != Some(&self.context.state)
    }

    /// Its notice comes and goes with it, but once dismissed stays away while it lasts.
    fn set_save_problem(&mut self, problem: Option<SaveProblem>) {
        let before = std::mem::replace(&mut self.save_problem, problem);
        if problem != before {
            self.context.notices.remove(Notices::from_iter(before.map(Notice::from)));
            self.context.notices.extend(problem.map(Notice::from));
        }
    }
}

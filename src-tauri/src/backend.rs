//! Serves a command: the session decides, the engine thinks, and the save is written.

use std::path::PathBuf;
use std::sync::Mutex;

use chrono::Utc;
use mancala_session::{Command, Failure, Now, Outcome, Reply, Session, Step};

use crate::locked;
use crate::search::{Searcher, Ticket};
use crate::storage::{AlreadyRunning, Disk, Storage};

/// Everything behind the page. Its methods block, so the shell calls them off the main thread.
pub struct Backend {
    saved: Mutex<SavedSession>,
    searcher: Searcher,
}

struct SavedSession {
    session: Session,
    storage: Storage,
}

impl SavedSession {
    fn execute(&mut self, command: Command) -> Result<Step, Failure> {
        self.storage.read_again(&mut self.session, now());
        self.session.execute(command, now())
    }

    /// A move is saved before it is shown.
    fn finish(&mut self, outcome: Outcome) -> Result<Reply, Failure> {
        self.storage.save(&mut self.session);
        // A save that fails at its last steps has left the import where the next start would find
        // it. The session has taken it back, and so must the disk.
        self.session.finish(outcome, now()).inspect_err(|_| self.storage.save(&mut self.session))
    }
}

impl Backend {
    /// Takes up the save in `folder`, or starts afresh there.
    pub fn open(folder: PathBuf, disk: impl Disk) -> Result<Self, AlreadyRunning> {
        let (storage, session) = Storage::open(folder, disk, now())?;
        let saved = Mutex::new(SavedSession { session, storage });
        Ok(Self { saved, searcher: Searcher::default() })
    }

    /// Carries out one command. Others are served while the engine thinks about this one.
    pub fn serve(&self, command: Command, ticket: Ticket) -> Result<Reply, Failure> {
        let request = {
            let mut saved = locked(&self.saved);
            match saved.execute(command)? {
                Step::Done(outcome) => return saved.finish(outcome),
                Step::Think(request) => request,
            }
        };
        let answer = self.searcher.search(&request, ticket)?;
        let mut saved = locked(&self.saved);
        let outcome = saved.session.answer(request, &answer)?;
        saved.finish(outcome)
    }

    /// The running search, to stop it.
    pub fn searcher(&self) -> &Searcher {
        &self.searcher
    }
}

fn now() -> Now {
    let time = Utc::now();
    // The seed only varies the computer's play, so the clock can stand in for it.
    let entropy = getrandom::u64().unwrap_or_else(|_| time.timestamp_subsec_nanos().into());
    Now::new(time.timestamp_millis(), entropy)
}

//! The session, as the Web Worker sees it.
//!
//! Each method is one step of the protocol that `mancala_session` describes. Replies cross to
//! JavaScript as JSON text, and a refusal is thrown as the JSON text of its `Failure`.

use mancala_session::{Command, Failure, Now, Reply, SaveProblem, Session, SetAside, Step};
use wasm_bindgen::prelude::wasm_bindgen;

/// Why the browser did not store the save.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum StorageProblem {
    /// The quota is used up.
    Full,
    /// The page may not store anything.
    Refused,
    /// Anything else.
    Other,
}

/// Which stored documents must be set aside.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Damaged {
    /// Both are sound or absent.
    Neither,
    /// The save.
    Save,
    /// The backup.
    Backup,
    /// The save and the backup.
    Both,
}

impl From<SetAside> for Damaged {
    fn from(files: SetAside) -> Self {
        match (files.current(), files.backup()) {
            (false, false) => Self::Neither,
            (true, false) => Self::Save,
            (false, true) => Self::Backup,
            (true, true) => Self::Both,
        }
    }
}

/// A command under way.
#[wasm_bindgen]
pub struct Work {
    step: Step,
}

#[wasm_bindgen]
impl Work {
    /// Whether the engine must search before the command can finish.
    #[wasm_bindgen(getter = needsSearch)]
    pub fn needs_search(&self) -> bool {
        matches!(self.step, Step::Think(_))
    }

    /// That search's task, for the engine's module.
    #[wasm_bindgen(getter)]
    pub fn task(&self) -> Option<String> {
        let Step::Think(question) = &self.step else { return None };
        serde_json::to_string(&question.task()).ok()
    }

    /// That search's rules, in the notation.
    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> Option<String> {
        let Step::Think(request) = &self.step else { return None };
        Some(request.task().rules().to_string())
    }

    /// Whether that search should wait longer for the engine's data.
    #[wasm_bindgen(getter = needsBook)]
    pub fn needs_book(&self) -> bool {
        matches!(&self.step, Step::Think(request) if request.needs_book())
    }

    /// How long that search may take, if it has a limit.
    #[wasm_bindgen(getter = timeLimitMs)]
    pub fn time_limit_ms(&self) -> Option<u32> {
        match &self.step {
            Step::Think(request) => request.time_limit_ms(),
            Step::Done(_) => None,
        }
    }
}

/// A player's games, records and settings.
#[wasm_bindgen]
pub struct WebSession {
    session: Session,
    now: Now,
}

#[wasm_bindgen]
impl WebSession {
    /// A first launch.
    #[wasm_bindgen(constructor)]
    pub fn new(unix_ms: f64, entropy: u64) -> Self {
        let now = Now::new(unix_ms as i64, entropy);
        Self { session: Session::open(None, None, now).0, now }
    }

    /// Gives the time and the randomness for the calls that follow.
    #[wasm_bindgen(js_name = setNow)]
    pub fn set_now(&mut self, unix_ms: f64, entropy: u64) {
        self.now = Now::new(unix_ms as i64, entropy);
    }

    /// Starts again from the stored documents, as at a launch.
    pub fn open(&mut self, save: Option<String>, backup: Option<String>) -> Damaged {
        let (session, damaged) = Session::open(bytes(&save), bytes(&backup), self.now);
        self.session = session;
        damaged.into()
    }

    /// Takes up what another tab has stored.
    pub fn reload(&mut self, save: Option<String>, backup: Option<String>) -> Damaged {
        self.session.reload(bytes(&save), bytes(&backup), self.now).into()
    }

    /// Starts again without them, since they could not be read. `reload` ends that.
    #[wasm_bindgen(js_name = openUnread)]
    pub fn open_unread(&mut self) {
        self.session = Session::open_unread(None, self.now);
    }

    /// Reports that an earlier worker was lost with changes that it could not store.
    #[wasm_bindgen(js_name = noteUnsavedLost)]
    pub fn note_unsaved_lost(&mut self) {
        self.session.note_unsaved_lost();
    }

    /// Takes in the puzzles' file, and nothing else.
    #[wasm_bindgen(js_name = loadPuzzles)]
    pub fn load_puzzles(&mut self, text: &str) {
        self.session.load_puzzles(text);
    }

    /// Starts a command, whose arguments are JSON text.
    pub fn apply(&mut self, command: &str, arguments: &str) -> Result<Work, String> {
        let step = Command::parse_text(command, arguments)
            .and_then(|command| self.session.execute(command, self.now));
        step.map(|step| Work { step }).map_err(thrown)
    }

    /// Finishes a command with the answer of the engine's module.
    pub fn answer(&mut self, work: &Work, answer: &str) -> Result<Work, String> {
        let outcome = match (&work.step, serde_json::from_str(answer)) {
            (Step::Think(question), Ok(answer)) => self.session.answer(question.clone(), &answer),
            _ => Err(Failure::Stopped),
        };
        outcome.map(|outcome| Work { step: Step::Done(outcome) }).map_err(thrown)
    }

    /// The save document, if it has changed since it was last stored.
    pub fn unsaved(&self) -> Option<String> {
        self.session.unsaved()
    }

    /// The stored save, if it is of an older version. It must be kept before it is replaced.
    #[wasm_bindgen(js_name = olderSave)]
    pub fn older_save(&self) -> Option<String> {
        self.session.older_save().map(|(_, text)| text.into())
    }

    /// The version of [`older_save`](Self::older_save).
    #[wasm_bindgen(js_name = olderVersion)]
    pub fn older_version(&self) -> Option<u32> {
        self.session.older_save().map(|(version, _)| version)
    }

    /// Reports how storing [`unsaved`](Self::unsaved) went.
    #[wasm_bindgen(js_name = noteSave)]
    pub fn note_save(&mut self, problem: Option<StorageProblem>) {
        self.session.note_save(match problem {
            None => Ok(()),
            Some(StorageProblem::Full) => Err(SaveProblem::Full),
            Some(StorageProblem::Refused) => Err(SaveProblem::Refused),
            Some(StorageProblem::Other) => Err(SaveProblem::Other),
        });
    }

    /// What to send to the UI for a finished command.
    pub fn reply(&self, work: Work) -> Result<String, String> {
        let Step::Done(outcome) = work.step else { return Err(thrown(Failure::Stopped)) };
        self.session.finish(outcome, self.now).map(Reply::into_json).map_err(thrown)
    }
}

/// What to throw for a command whose search was ended.
#[wasm_bindgen(js_name = stoppedFailure)]
pub fn stopped_failure() -> String {
    thrown(Failure::Stopped)
}

fn bytes(document: &Option<String>) -> Option<&[u8]> {
    document.as_deref().map(str::as_bytes)
}

fn thrown(failure: Failure) -> String {
    failure.to_string()
}

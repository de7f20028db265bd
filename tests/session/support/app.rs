//! The smallest host: a session, a disk of two strings, and a clock that a test sets.

use std::cell::RefCell;

use chrono::{NaiveDate, NaiveDateTime};
use mancala_engine::{APP_MEMORY, Answer, Engine, Progress, SLICE_NODES};
use mancala_rules::{Position, Rules, Side};
use mancala_session::{
    Command, Failure, Now, Outcome, SaveProblem, SearchRequest, Session, SetAside, Step,
};
use serde_json::{Value, json};

pub const DAY_MS: i64 = 86_400_000;

/// Noon on 2027-01-15, when every app starts.
pub const START_MS: i64 = 1_800_014_400_000;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::with_shipped_data(APP_MEMORY).unwrap());
}

pub struct App {
    session: Session,
    pub save: Option<String>,
    pub backup: Option<String>,
    /// The damaged documents that the session asked to keep.
    pub set_aside: Vec<String>,
    /// Each save of an earlier version that the session asked to keep, with that version.
    pub older_saves: Vec<(u32, String)>,
    /// What the next save does.
    pub disk: Result<(), SaveProblem>,
    pub unix_ms: i64,
    pub entropy: u64,
    /// How many slices a search with a time limit gets in place of that limit.
    pub patience: u32,
    /// The latest `{revision, events, view}`.
    pub update: Value,
}

impl App {
    pub fn first_launch() -> Self {
        Self::open(None, None)
    }

    pub fn open(save: Option<&str>, backup: Option<&str>) -> Self {
        let mut app = Self {
            session: Session::open(None, None, Now::new(START_MS, 0)).0,
            save: save.map(String::from),
            backup: backup.map(String::from),
            set_aside: Vec::new(),
            older_saves: Vec::new(),
            disk: Ok(()),
            unix_ms: START_MS,
            entropy: 0,
            patience: u32::MAX,
            update: Value::Null,
        };
        app.reopen();
        app
    }

    /// Ends the app without warning, and starts it again.
    pub fn reopen(&mut self) {
        let now = self.now();
        let (session, damaged) = Session::open(bytes(&self.save), bytes(&self.backup), now);
        self.session = session;
        self.keep(damaged);
        self.refresh();
    }

    /// Starts the app again while the storage does not give up the save.
    pub fn reopen_unread(&mut self) {
        let now = self.now();
        self.session = Session::open_unread(bytes(&self.backup), now);
        self.refresh();
    }

    /// Takes up a save that another tab has written.
    pub fn take_up(&mut self, save: &str) {
        let now = self.now();
        self.save = Some(save.into());
        let damaged = self.session.reload(bytes(&self.save), bytes(&self.backup), now);
        self.keep(damaged);
    }

    /// Changes the stored document, and reopens on it.
    pub fn edit_save(&mut self, edit: impl FnOnce(&mut Value)) {
        let mut document = self.document();
        edit(&mut document);
        self.save = Some(document.to_string());
        self.reopen();
    }

    /// Sets the UTC time, written like `2027-01-15 23:58`.
    pub fn set_clock(&mut self, time: &str) {
        let time = NaiveDateTime::parse_from_str(time, "%F %R").unwrap();
        self.unix_ms = time.and_utc().timestamp_millis();
    }

    pub fn try_call(&mut self, command: &str, arguments: Value) -> Result<Value, Failure> {
        match self.execute(command, arguments)? {
            Step::Done(outcome) => self.finish(outcome),
            Step::Think(request) => self.answer(request),
        }
    }

    /// The failure of a command, as the UI gets it.
    pub fn refusal(&mut self, command: &str, arguments: Value) -> Value {
        json!(self.try_call(command, arguments).unwrap_err())
    }

    pub fn call(&mut self, command: &str, arguments: Value) -> Value {
        self.try_call(command, arguments).unwrap_or_else(|failure| panic!("{command}: {failure}"))
    }

    /// Sends a command that takes only the revision.
    pub fn try_press(&mut self, command: &str) -> Result<Value, Failure> {
        self.try_call(command, json!({ "revision": self.revision() }))
    }

    pub fn press(&mut self, command: &str) -> Value {
        self.call(command, json!({ "revision": self.revision() }))
    }

    /// Begins a command that needs the engine, and leaves it unanswered.
    pub fn ask(&mut self, command: &str) -> SearchRequest {
        self.ask_with(command, json!({ "revision": self.revision() }))
    }

    pub fn ask_with(&mut self, command: &str, arguments: Value) -> SearchRequest {
        match self.execute(command, arguments) {
            Ok(Step::Think(request)) => request,
            other => panic!("{command} asked nothing: {other:?}"),
        }
    }

    pub fn answer(&mut self, request: SearchRequest) -> Result<Value, Failure> {
        let slices = request.time_limit_ms().map_or(u32::MAX, |_| self.patience);
        let answer = ENGINE.with_borrow_mut(|engine| {
            engine.begin(request.task());
            (0..slices).find(|_| engine.step(SLICE_NODES) == Progress::Done);
            while engine.owes_proof() {
                engine.step(SLICE_NODES);
            }
            engine.answer().unwrap()
        });
        self.give(request, &answer)
    }

    pub fn give(&mut self, request: SearchRequest, answer: &Answer) -> Result<Value, Failure> {
        let outcome = self.session.answer(request, answer)?;
        self.finish(outcome)
    }

    pub fn refresh(&mut self) {
        self.call("get_view", Value::Null);
    }

    pub fn new_game(&mut self, setup: Value) {
        self.call("new_game", json!({ "setup": setup }));
    }

    pub fn open_mode(&mut self, mode: &str) {
        self.call("open_mode", json!({ "mode": mode }));
    }

    pub fn try_sow(&mut self, side: Side, pit: i64) -> Result<Value, Failure> {
        self.try_call("make_move", json!({ "revision": self.revision(), "side": side, "pit": pit }))
    }

    /// Sows for the person to move.
    pub fn sow(&mut self, pit: u8) {
        self.try_sow(self.position().turn().unwrap(), pit.into()).unwrap();
    }

    /// Lets the computer finish its turn.
    pub fn await_reply(&mut self) {
        while self.view()["thinking"] == true {
            self.press("ai_reply");
        }
    }

    /// Plays to the end, each person sowing the pit nearest their store.
    pub fn play_out(&mut self) {
        self.await_reply();
        while let Some(pit) = self.position().legal_pits(Rules::default()).next_back() {
            self.sow(pit.number());
            self.await_reply();
        }
    }

    pub fn view(&self) -> &Value {
        &self.update["view"]
    }

    pub fn revision(&self) -> u64 {
        self.update["revision"].as_u64().unwrap()
    }

    pub fn mode(&self) -> String {
        self.view()["game"]["mode"].as_str().unwrap().into()
    }

    pub fn position(&self) -> Position {
        let rules = serde_json::from_value(self.view()["line"]["rules"].clone()).unwrap();
        Position::parse(self.view()["board"]["position"].as_str().unwrap(), rules).unwrap()
    }

    pub fn moves(&self) -> String {
        self.view()["line"]["moves"].as_str().unwrap().into()
    }

    pub fn today(&self) -> NaiveDate {
        chrono::DateTime::from_timestamp_millis(self.unix_ms).unwrap().date_naive()
    }

    pub fn export(&mut self) -> String {
        self.call("export_save", Value::Null).as_str().unwrap().into()
    }

    /// Everything that the session holds, as it would save it.
    pub fn document(&mut self) -> Value {
        serde_json::from_str(&self.export()).unwrap()
    }

    fn now(&mut self) -> Now {
        self.entropy += 1;
        Now::new(self.unix_ms, self.entropy)
    }

    fn execute(&mut self, command: &str, arguments: Value) -> Result<Step, Failure> {
        let now = self.now();
        self.session.execute(Command::parse(command, arguments)?, now)
    }

    fn finish(&mut self, outcome: Outcome) -> Result<Value, Failure> {
        if let Some(document) = self.session.unsaved() {
            if self.disk.is_ok() {
                let older = self.session.older_save();
                self.older_saves.extend(older.map(|(version, text)| (version, text.into())));
                self.backup = self.save.replace(document).or(self.backup.take());
            }
            self.session.note_save(self.disk);
        }
        let now = self.now();
        let reply = serde_json::to_value(self.session.finish(outcome, now)?).unwrap();
        if reply.get("view").is_some() {
            self.update = reply.clone();
        }
        Ok(reply)
    }

    fn keep(&mut self, damaged: SetAside) {
        self.set_aside.extend(self.save.take_if(|_| damaged.current()));
        self.set_aside.extend(self.backup.take_if(|_| damaged.backup()));
    }
}

fn bytes(document: &Option<String>) -> Option<&[u8]> {
    document.as_deref().map(str::as_bytes)
}

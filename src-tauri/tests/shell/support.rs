//! A save folder of a test's own, and a disk that fails on request.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use mancala_session::{Command, Failure};
use mancala_shell::{AlreadyRunning, Backend, Disk, StoreDisk, Ticket};
use serde_json::{Value, json};
use tauri::test::{MockRuntime, mock_builder, mock_context, noop_assets};

/// A save takes these steps, in this order.
pub const SAVE_STEPS: [&str; 5] = ["write", "sync", "rename", "rename", "sync"];

#[derive(Default)]
struct Plan {
    taken: Vec<&'static str>,
    /// The step, counting from 0, that fails.
    fault: Option<(usize, ErrorKind)>,
    /// Hears of each step that the real disk refuses.
    listener: Option<Sender<()>>,
}

struct FaultyDisk {
    real: StoreDisk<MockRuntime>,
    plan: Arc<Mutex<Plan>>,
}

impl FaultyDisk {
    fn take(&self, step: &'static str) -> io::Result<()> {
        let mut plan = self.plan.lock().expect("no test panics with the plan");
        plan.taken.push(step);
        match plan.fault {
            Some((failing, kind)) if failing + 1 == plan.taken.len() => Err(kind.into()),
            _ => Ok(()),
        }
    }

    fn report<T>(&self, result: io::Result<T>) -> io::Result<T> {
        let plan = self.plan.lock().expect("no test panics with the plan");
        let is_refused = result.as_ref().is_err_and(|error| error.kind() != ErrorKind::NotFound);
        if let Some(listener) = plan.listener.as_ref().filter(|_| is_refused) {
            let _ = listener.send(());
        }
        result
    }
}

impl Disk for FaultyDisk {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        self.report(self.real.read(file))
    }

    fn write(&self, file: &Path, document: &str) -> io::Result<()> {
        let allowed = self.take("write");
        let length = if allowed.is_ok() { document.len() } else { document.len() / 2 };
        self.report(self.real.write(file, &document[..length])).and(allowed)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.take("sync").and_then(|()| self.report(self.real.sync(path)))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.take("rename").and_then(|()| self.report(self.real.rename(from, to)))
    }
}

pub struct Device {
    folder: tempfile::TempDir,
    app: tauri::App<MockRuntime>,
    plan: Arc<Mutex<Plan>>,
}

impl Device {
    pub fn new() -> Self {
        let builder = mock_builder().plugin(tauri_plugin_store::Builder::new().build());
        let app = builder.build(mock_context(noop_assets())).expect("the mock app builds");
        Self { folder: tempfile::tempdir().expect("a folder"), app, plan: Arc::default() }
    }

    /// A device that was left in a two-player game after these pits were sown.
    pub fn after(pits: &[u8]) -> Self {
        let device = Self::new();
        let app = device.open();
        app.ask("new_game", json!({ "setup": { "mode": "twoPlayers" } }));
        pits.iter().for_each(|&pit| drop(app.sow(pit)));
        device
    }

    pub fn try_open(&self) -> Result<App, AlreadyRunning> {
        let real = StoreDisk(self.app.handle().clone());
        let disk = FaultyDisk { real, plan: self.plan.clone() };
        Backend::open(self.folder.path().into(), disk).map(App)
    }

    pub fn open(&self) -> App {
        self.try_open().expect("the folder is free")
    }

    /// Counts steps afresh, and fails one of them if asked. Gives the steps taken until now.
    pub fn plan(&self, fault: Option<(usize, ErrorKind)>) -> Vec<&'static str> {
        let mut plan = self.plan.lock().expect("no test panics with the plan");
        std::mem::replace(&mut *plan, Plan { fault, ..Plan::default() }).taken
    }

    /// Gives a message for each step that the real disk refuses, until the next plan.
    pub fn refusals(&self) -> Receiver<()> {
        let (listener, refusals) = mpsc::channel();
        self.plan.lock().expect("no test panics with the plan").listener = Some(listener);
        refusals
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).expect(name);
    }
}

/// A running app. Nothing is written when it is dropped, so that is as sudden as a kill.
pub struct App(pub Backend);

impl App {
    pub fn call(&self, ticket: u64, command: &str, arguments: Value) -> Result<Value, Failure> {
        Ok(json!(self.0.serve(Command::parse(command, arguments)?, Ticket(ticket))?))
    }

    /// What the page gets for a command that fails.
    pub fn refusal(&self, command: &str, arguments: Value) -> Value {
        let command = Command::parse(command, arguments).expect(command);
        json!(self.0.serve(command, Ticket(0)).expect_err("the command is refused"))
    }

    pub fn ask(&self, command: &str, arguments: Value) -> Value {
        self.call(self.0.searcher().newest().0, command, arguments).expect(command)
    }

    pub fn update(&self) -> Value {
        self.ask("get_view", Value::Null)
    }

    pub fn sow(&self, pit: u8) -> Value {
        let Value::Object(now) = self.update() else { panic!("an update is an object") };
        let side = &now["view"]["board"]["turn"];
        self.ask("make_move", json!({ "revision": now["revision"], "side": side, "pit": pit }))
    }

    /// A change to be saved that leaves the game alone.
    pub fn mute(&self) -> Value {
        self.ask("set_preferences", json!({ "preferences": { "sound": false } }))
    }
}

/// The moves and the notices that an update shows.
pub fn shown(update: &Value) -> (&str, Vec<&str>) {
    let view = &update["view"];
    let notices = view["notices"].as_array().into_iter().flatten().filter_map(Value::as_str);
    (view["line"]["moves"].as_str().expect("moves are text"), notices.collect())
}

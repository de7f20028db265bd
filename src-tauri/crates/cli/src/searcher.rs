//! Runs the engine's tasks to their end.

use std::time::{Duration, Instant};
use std::{io, thread};

use mancala_engine::{Answer, Engine, Level, Progress, SLICE_NODES, Task, Threads};
use mancala_rules::{Line, Pit, Rules};

use crate::args::Resources;
use crate::status::Status;

/// What Master searches in the app's second. Counting nodes, not time, makes it reproducible.
const MASTER_NODES: u64 = 8_000_000;

/// A few seconds. Most positions of Oware would have no proof in a lifetime.
const OWARE_PROOF_NODES: u64 = 50_000_000;

/// A step on threads is long enough that starting them costs next to nothing.
const SHARED_SLICE_NODES: u32 = 200 * SLICE_NODES;

/// So many threads, started anew for each piece of work.
struct Scoped(u16);

impl Threads for Scoped {
    fn count(&self) -> usize {
        self.0.into()
    }

    fn run(&self, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            for _ in 1..self.0 {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }
}

pub struct Searcher {
    engine: Engine,
    threads: Scoped,
    shows_progress: bool,
    masters_time: Option<Duration>,
}

impl Searcher {
    pub fn new(memory_bytes: usize) -> io::Result<Self> {
        let engine = Engine::with_shipped_data(memory_bytes).map_err(io::Error::other)?;
        Ok(Self { engine, threads: Scoped(1), shows_progress: true, masters_time: None })
    }

    pub fn with(resources: &Resources) -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, |cores| cores.get().min(256) as u16);
        // More would add no speed, and each reserves memory that the tables need.
        let threads = Scoped(resources.threads.unwrap_or(cores).min(cores));
        Ok(Self { threads, ..Self::new(resources.memory_bytes())? })
    }

    /// With an engine that has no book, network or endgame table.
    pub fn plain(resources: &Resources) -> io::Result<Self> {
        Ok(Self { engine: Engine::plain(resources.memory_bytes()), ..Self::with(resources)? })
    }

    /// For a caller that shows progress itself.
    pub fn silent(self) -> Self {
        Self { shows_progress: false, ..self }
    }

    /// The nodes searched for every task so far.
    pub fn nodes(&self) -> u64 {
        self.engine.nodes()
    }

    /// Master then thinks by the clock, and is no longer reproducible.
    pub fn thinking_for(self, milliseconds: Option<u64>) -> Self {
        Self { masters_time: milliseconds.map(Duration::from_millis), ..self }
    }

    /// The computer's sowing at the end of `line`, or `None` if the game is over.
    pub fn choose(&mut self, line: &Line, level: Level, seed: u64) -> Option<Pit> {
        let task = Task::choose(line.end(), line.rules(), level, seed)?.following(line);
        let (started, time) = (Instant::now(), self.masters_time);
        let is_spent = |nodes| time.map_or(nodes >= MASTER_NODES, |time| started.elapsed() >= time);
        Some(self.work(task, |nodes| level == Level::Master && is_spent(nodes))?.best())
    }

    /// The answer to `task` at the end of `line`, once it is proven or, in Oware, given up.
    pub fn prove(&mut self, task: Task, line: &Line) -> Option<Answer> {
        let task = task.following(line).proof_only();
        self.work(task, |nodes| line.rules() == Rules::Oware && nodes >= OWARE_PROOF_NODES)
    }

    /// The final answer, however long it takes.
    pub fn finish(&mut self, task: Task) -> Option<Answer> {
        self.work(task, |_| false)
    }

    fn work(&mut self, task: Task, is_spent: impl Fn(u64) -> bool) -> Option<Answer> {
        let (mut status, before) = (Status::new(), self.nodes());
        self.engine.begin(task);
        let slice = if self.threads.0 == 1 { SLICE_NODES } else { SHARED_SLICE_NODES };
        while self.engine.step_on(&self.threads, slice) == Progress::Pending
            && (!is_spent(self.nodes() - before) || self.engine.owes_proof())
        {
            if self.shows_progress {
                status.show(format_args!("{} million nodes", (self.nodes() - before) / 1_000_000));
            }
        }
        self.engine.answer()
    }
}

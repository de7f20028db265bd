//! Runs the engine's tasks to their end.

use std::{io, thread};

use mancala_engine::{Answer, DATA, Engine, Level, Progress, SLICE_NODES, Task, Threads};
use mancala_rules::{Pit, Position, Rules};

use crate::args::Resources;
use crate::status::Status;

/// What Master searches in the app's second. Counting nodes, not time, makes it reproducible.
const MASTER_NODES: u64 = 8_000_000;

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
}

impl Searcher {
    pub fn new(memory_bytes: usize) -> io::Result<Self> {
        let mut engine = Engine::new(memory_bytes);
        engine.load_data(DATA).map_err(io::Error::other)?;
        Ok(Self { engine, threads: Scoped(1), shows_progress: true })
    }

    pub fn with(resources: &Resources) -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, |cores| cores.get().min(256) as u16);
        // More would add no speed, and each reserves memory that the tables need.
        let threads = Scoped(resources.threads.unwrap_or(cores).min(cores));
        Ok(Self { threads, ..Self::new(usize::from(resources.memory).saturating_mul(1_000_000))? })
    }

    /// For a caller that shows progress itself.
    pub fn silent(self) -> Self {
        Self { shows_progress: false, ..self }
    }

    /// The nodes searched for every task so far.
    pub fn nodes(&self) -> u64 {
        self.engine.nodes()
    }

    /// The computer's sowing, or `None` if the game is over.
    pub fn choose(
        &mut self,
        position: Position,
        rules: Rules,
        level: Level,
        seed: u64,
    ) -> Option<Pit> {
        let budget = if level == Level::Master { MASTER_NODES } else { u64::MAX };
        Some(self.work(Task::choose(position, rules, level, seed)?, budget)?.best())
    }

    /// The final answer, however long it takes.
    pub fn finish(&mut self, task: Task) -> Option<Answer> {
        self.work(task, u64::MAX)
    }

    fn work(&mut self, task: Task, budget: u64) -> Option<Answer> {
        let (mut status, before) = (Status::new(), self.nodes());
        self.engine.begin(task);
        let slice = if self.threads.0 == 1 { SLICE_NODES } else { SHARED_SLICE_NODES };
        while self.engine.step_on(&self.threads, slice) == Progress::Pending
            && (self.nodes() - before < budget || self.engine.owes_proof())
        {
            if self.shows_progress {
                status.show(format_args!("{} million nodes", (self.nodes() - before) / 1_000_000));
            }
        }
        self.engine.answer()
    }
}

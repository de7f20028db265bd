//! The engine as a host sees it: a job that is begun, stepped and read.

use mancala_rules::{Rules, Sower};

use crate::data::Data;
use crate::limited::{AlphaBeta, LevelParams, LimitedSearch, TargetSearch};
use crate::oware::OwareSearch;
use crate::proof::ProofSearch;
use crate::proof::solver::Solver;
use crate::proof::turn::TurnSearch;
use crate::task::Goal;
use crate::{Answer, DataError, Task, Threads};

/// The budget that keeps everything an engine holds within 64 MB.
pub const APP_MEMORY: usize = 60_000_000;

/// A step of this many nodes takes a millisecond or two.
pub const SLICE_NODES: u32 = 10_000;

/// Whether more steps can improve the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// They can.
    Pending,
    /// The answer is final.
    Done,
}

/// Room for all but the solver's two tables: the data, the levels' table, the endgame's lists.
const OVERHEAD: usize = 8_000_000;

enum Job {
    Limited(LimitedSearch),
    Target(TargetSearch),
    Proof(ProofSearch),
    Turn(TurnSearch),
    Oware(OwareSearch),
}

/// Works on one [`Task`] at a time. What the solver proves for one, it keeps for the next.
pub struct Engine {
    memory_bytes: usize,
    data: Data,
    has_endgame_table: bool,
    alpha_beta: AlphaBeta,
    /// For the board size and rules of the last proof.
    solver: Option<Solver>,
    job: Option<Job>,
    /// The task of that job, if beginning it again would go on with it.
    resumable: Option<Task>,
    nodes: u64,
}

impl Engine {
    /// An engine that will hold at most about `memory_bytes`, or 10 MB if that is more. It
    /// allocates as it needs.
    pub fn new(memory_bytes: usize) -> Self {
        let (data, alpha_beta) = Default::default();
        Self {
            memory_bytes,
            data,
            has_endgame_table: true,
            alpha_beta,
            solver: None,
            job: None,
            resumable: None,
            nodes: 0,
        }
    }

    /// Like [`new`](Self::new), with every game's [data](crate::shipped_data) loaded.
    pub fn with_shipped_data(memory_bytes: usize) -> Result<Self, DataError> {
        Ok(Self { data: Data::shipped()?, ..Self::new(memory_bytes) })
    }

    /// Like [`new`](Self::new), with no endgame table either. It is far slower, and serves to
    /// confirm a margin by a search that shares none of that knowledge.
    pub fn plain(memory_bytes: usize) -> Self {
        Self { has_endgame_table: false, ..Self::new(memory_bytes) }
    }

    /// Takes in one game's [data](crate::shipped_data), without which the engine is only weaker
    /// at it. After an error the engine is as it was.
    pub fn load_data(&mut self, bytes: &[u8]) -> Result<(), DataError> {
        self.data.load(bytes)?;
        self.resumable = None;
        Ok(())
    }

    /// Starts on `task`, dropping any earlier one. [Advice](Task::advise) that is asked for twice
    /// in a row goes on from where it stopped, so a host can think before it is asked.
    pub fn begin(&mut self, task: Task) {
        if self.resumable.as_ref() == Some(&task) {
            return;
        }
        self.resumable = (task.goal == Goal::Advise).then(|| task.clone());
        let before = match self.job.take() {
            Some(Job::Oware(search)) if task.rules == Rules::Oware => Some(search),
            _ => None,
        };
        let budget = self.memory_bytes.saturating_sub(OVERHEAD);
        if task.rules == Rules::Oware {
            self.solver = None;
            let network = self.data.network(task.pits, task.rules);
            self.job = Some(Job::Oware(OwareSearch::new(task, network, budget, before)));
            return;
        }
        if let Goal::Choose { level, seed } = task.goal
            && let Some(params) = LevelParams::of(level, task.rules)
        {
            self.job =
                Some(Job::Limited(LimitedSearch::new(&task, &params, seed, &mut self.alpha_beta)));
            return;
        }
        if let Goal::Target { seed } = task.goal {
            self.job = Some(Job::Target(TargetSearch::new(task, seed)));
            return;
        }
        let (pits, rules) = (task.pits, task.rules);
        // Tables for another game are freed before the new ones are made.
        self.solver.take_if(|it| (it.sower().pits(), it.sower().rules()) != (pits.into(), rules));
        let for_endgame = if self.has_endgame_table { budget / 8 * 5 } else { 0 };
        let solver = self
            .solver
            .get_or_insert_with(|| Solver::new(Sower::new(pits, rules), budget, for_endgame));
        solver.begin_task(self.data.network(pits, rules));
        self.job = Some(match task.goal {
            Goal::RelayTurn => Job::Turn(TurnSearch::new(task, solver, &mut self.alpha_beta)),
            _ => Job::Proof(ProofSearch::new(task, solver, &mut self.alpha_beta)),
        });
    }

    /// Works for about `nodes` nodes, from where the last step stopped.
    pub fn step(&mut self, nodes: u32) -> Progress {
        self.work(None, nodes)
    }

    /// Like [`step`](Self::step), with a proof's work shared among `threads`. Margins come out the
    /// same, but the nodes and the choice among equal pits may vary from run to run. A step that
    /// adds to the endgame table can take far longer than its `nodes`.
    pub fn step_on(&mut self, threads: &dyn Threads, nodes: u32) -> Progress {
        self.work(Some(threads).filter(|threads| threads.count() > 1), nodes)
    }

    fn work(&mut self, threads: Option<&dyn Threads>, nodes: u32) -> Progress {
        let mut fuel = i64::from(nodes);
        let alpha_beta = &mut self.alpha_beta;
        let progress = match (&mut self.job, &mut self.solver) {
            (Some(Job::Limited(search)), _) => search.run(alpha_beta, &mut fuel),
            (Some(Job::Oware(search)), _) => search.run(&mut fuel),
            (Some(Job::Target(search)), _) => search.run(alpha_beta, &mut fuel),
            (Some(Job::Proof(search)), Some(solver)) => {
                search.run(solver, alpha_beta, &self.data, threads, &mut fuel)
            }
            (Some(Job::Turn(search)), Some(solver)) => search.run(solver, alpha_beta, &mut fuel),
            _ => Progress::Done,
        };
        self.nodes += (i64::from(nodes) - fuel) as u64;
        progress
    }

    /// Whether a host must step on although its time is up. In a game with a book, Master never
    /// guesses where that has the answer, nor from [its edge](crate::book_edge) down.
    pub fn owes_proof(&self) -> bool {
        match (&self.job, &self.solver) {
            (Some(Job::Proof(search)), Some(solver)) => search.owes_proof(solver, &self.data),
            _ => false,
        }
    }

    /// The nodes of every step so far: sowings examined, and the like amount of work on tables.
    /// On one thread, the same calls in the same order always take the same nodes.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best answer so far, or `None` if no task was begun.
    pub fn answer(&self) -> Option<Answer> {
        Some(match self.job.as_ref()? {
            Job::Limited(search) => search.answer(),
            Job::Turn(search) => search.answer(),
            Job::Target(search) => search.answer(),
            Job::Oware(search) => search.answer(),
            Job::Proof(search) => {
                search.answer(self.solver.as_ref()?, &self.alpha_beta, &self.data)
            }
        })
    }
}

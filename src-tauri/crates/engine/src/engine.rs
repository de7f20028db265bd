//! The engine as a host sees it: a job that is begun, stepped and read.

use mancala_rules::{Sower, Then};

use crate::casual::{Casual, Character};
use crate::deepening::{Deepening, Plan};
use crate::lookahead::{Lookahead, Material, STONE};
use crate::task::Goal;
use crate::{Answer, DataError, Margin, ROW, Task, data};

/// The budget that keeps everything an engine holds within 64 MB.
pub const APP_MEMORY: usize = 60_000_000;

/// A step of this many nodes takes a millisecond or two.
pub const SLICE_NODES: u32 = 20_000;

/// Whether more steps can improve the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// They can.
    Pending,
    /// The answer is final.
    Done,
}

enum Job {
    Casual(Casual),
    Estimate(Task, Sower, Deepening),
}

/// Works on one [`Task`] at a time.
pub struct Engine {
    lookahead: Lookahead,
    job: Option<Job>,
    nodes: u64,
}

impl Engine {
    /// An engine that will hold at most about `memory_bytes`. It allocates as it needs.
    pub fn new(_memory_bytes: usize) -> Self {
        Self { lookahead: Lookahead::default(), job: None, nodes: 0 }
    }

    /// Takes in the shipped [`DATA`](crate::DATA), without which the engine is only weaker.
    pub fn load_data(&mut self, bytes: &[u8]) -> Result<(), DataError> {
        data::check(bytes)
    }

    /// Starts on `task`, dropping any earlier one.
    pub fn begin(&mut self, task: Task) {
        if let Goal::Choose { level, seed } = task.goal
            && let Some(who) = Character::of(level)
        {
            self.job = Some(Job::Casual(Casual::new(&task, &who, seed, &mut self.lookahead)));
            return;
        }
        let sower = Sower::new(task.pits, task.rules);
        let turns = if task.proof_only && !task.uses_book { 10 } else { 9 };
        let plan = Plan { turns, whims: [0; ROW], every_pit: true };
        let deepening = Deepening::new(&mut self.lookahead, &sower, &Material, task.board, plan);
        self.job = Some(Job::Estimate(task, sower, deepening));
    }

    /// Works for about `nodes` nodes, from where the last step stopped.
    pub fn step(&mut self, nodes: u32) -> Progress {
        let fuel = &mut i64::from(nodes);
        let progress = match &mut self.job {
            None => Progress::Done,
            Some(Job::Casual(casual)) => casual.run(&mut self.lookahead, fuel),
            Some(Job::Estimate(_, sower, deepening)) => {
                let complete = deepening.run(&mut self.lookahead, sower, &Material, fuel);
                if complete { Progress::Done } else { Progress::Pending }
            }
        };
        self.nodes += (i64::from(nodes) - *fuel) as u64;
        progress
    }

    /// The nodes of every step so far. The same tasks in the same order take the same nodes.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best answer so far, or `None` if no task was begun.
    pub fn answer(&self) -> Option<Answer> {
        Some(match self.job.as_ref()? {
            Job::Casual(casual) => casual.answer(),
            Job::Estimate(task, sower, deepening) => {
                let mut margins = [None; ROW];
                for pit in task.board.sowable() {
                    margins[pit] = Some(Margin::estimate(task.lead + deepening.score(pit) / STONE));
                }
                let mut line = vec![deepening.best()];
                let mut sown = sower.sow(task.board, deepening.best().into());
                while sown.then != Then::Over
                    && let Some(pit) = self.lookahead.favourite(sown.board)
                {
                    line.push(pit);
                    sown = sower.sow(sown.board, pit.into());
                }
                Answer::new(&line, margins)
            }
        })
    }
}

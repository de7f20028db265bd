//! The levels below Master: one reproducible search, limited in turns and in nodes.

mod alpha_beta;
mod deepening;
mod depth;
pub(crate) mod params;
mod table;
mod target;

use mancala_rules::{Packed, Sower};

pub(crate) use self::alpha_beta::{AlphaBeta, Window};
pub(crate) use self::deepening::{Deepening, Plan};
pub(crate) use self::params::LevelParams;
pub(crate) use self::target::TargetSearch;
use crate::eval::Mobility;
use crate::{Answer, Progress, ROW, Task};

/// The choice of one sowing.
pub(crate) struct LimitedSearch {
    sower: Sower,
    deepening: Deepening,
    nodes_left: i64,
}

impl LimitedSearch {
    pub(crate) fn new(
        task: &Task,
        params: &LevelParams,
        seed: u64,
        alpha_beta: &mut AlphaBeta,
    ) -> Self {
        let (sower, bonuses) = params.outlook(task, seed);
        let turns = if is_forced(task.board) { 0 } else { params.turns };
        let plan = Plan { turns, bonuses, every_pit: false };
        let deepening = Deepening::new(alpha_beta, &sower, &Mobility, task.board, plan);
        Self { sower, deepening, nodes_left: params.nodes }
    }

    pub(crate) fn run(&mut self, alpha_beta: &mut AlphaBeta, fuel: &mut i64) -> Progress {
        let granted = self.nodes_left.min(*fuel);
        let mut unspent = granted;
        let complete = self.deepening.run(alpha_beta, &self.sower, &Mobility, &mut unspent);
        self.nodes_left -= granted - unspent;
        *fuel -= granted - unspent;
        if complete || self.nodes_left == 0 { Progress::Done } else { Progress::Pending }
    }

    pub(crate) fn answer(&self) -> Answer {
        Answer::new(&[self.deepening.best()], 0, [None; ROW])
    }
}

fn is_forced(board: Packed) -> bool {
    board.own().choices() == 1
}

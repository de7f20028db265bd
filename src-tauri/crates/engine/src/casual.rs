//! Easy, Medium and Hard: one reproducible search, with a character for each.

use mancala_rules::{Capture, Packed, Rules, Sower};

use crate::chance::Chance;
use crate::deepening::{Deepening, Plan};
use crate::lookahead::{Lookahead, Material, STONE};
use crate::{Answer, Level, Progress, ROW, Task};

/// How a level looks at the board.
pub(crate) struct Character {
    /// The most turns that it looks ahead, each to the end of its extra sowings.
    turns: u8,
    /// The most nodes that it searches, which bounds its time on any board.
    nodes: i64,
    /// Each pit's score gets a seeded bonus below this, so that games differ.
    whim: i32,
    /// On how many sowings in a hundred it forgets that stones can be captured.
    overlooks_captures: i32,
}

impl Character {
    /// `None` for Master, which is another search.
    pub(crate) const fn of(level: Level) -> Option<Self> {
        let (turns, nodes, whim, overlooks_captures) = match level {
            Level::Easy => (2, 2_000, 7 * STONE, 70),
            // Daily is played by Medium, so this row can never change.
            Level::Medium => (4, 200_000, STONE / 2, 0),
            Level::Hard => (11, 800_000, STONE / 2, 0),
            Level::Master => return None,
        };
        Some(Self { turns, nodes, whim, overlooks_captures })
    }
}

/// The choice of one sowing.
pub(crate) struct Casual {
    sower: Sower,
    deepening: Deepening,
    nodes_left: i64,
}

impl Casual {
    pub(crate) fn new(task: &Task, who: &Character, seed: u64, lookahead: &mut Lookahead) -> Self {
        let mut chance = Chance::new(seed, task.board);
        let whims = [(); ROW].map(|()| chance.below(who.whim as u16));
        let rules = if chance.below(100) < who.overlooks_captures {
            Rules::new(task.rules.lap(), Capture::None, task.rules.sowing())
        } else {
            task.rules
        };
        let sower = Sower::new(task.pits, rules);
        let turns = if is_forced(task.board) { 0 } else { who.turns };
        let plan = Plan { turns, whims, every_pit: false };
        let deepening = Deepening::new(lookahead, &sower, &Material, task.board, plan);
        Self { sower, deepening, nodes_left: who.nodes }
    }

    pub(crate) fn run(&mut self, lookahead: &mut Lookahead, fuel: &mut i64) -> Progress {
        let granted = self.nodes_left.min(*fuel);
        let mut unspent = granted;
        let complete = self.deepening.run(lookahead, &self.sower, &Material, &mut unspent);
        self.nodes_left -= granted - unspent;
        *fuel -= granted - unspent;
        if complete || self.nodes_left == 0 { Progress::Done } else { Progress::Pending }
    }

    pub(crate) fn answer(&self) -> Answer {
        Answer::new(&[self.deepening.best()], [None; ROW])
    }
}

fn is_forced(board: Packed) -> bool {
    board.own().choices() == 1
}

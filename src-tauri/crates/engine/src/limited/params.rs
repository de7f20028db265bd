//! What sets each level apart. docs/figures.md has the matches that these were tuned by.

use mancala_rules::{Rules, Sower};

use crate::eval::{INFINITY, STONE};
use crate::split_mix::SplitMix;
use crate::{Level, ROW, Task};

/// How a level below Master searches.
pub(crate) struct LevelParams {
    /// The most turns that it looks ahead, each to the end of its extra sowings.
    pub(crate) turns: u8,
    /// The most nodes that it searches, which bounds its time on any board.
    pub(crate) nodes: i64,
    /// Each pit's score gets a seeded bonus below this, so that games differ.
    pub(super) noise: i32,
    /// On how many sowings in a hundred it forgets that stones can be captured.
    pub(super) overlooks_captures: i32,
    /// A further bonus for a pit, from its stones and its steps to the store.
    pub(super) bias: Bias,
}

type Bias = fn(stones: i32, steps: i32) -> i32;

impl LevelParams {
    /// Daily's opponent.
    pub(super) const MEDIUM: Self =
        Self { turns: 4, nodes: 200_000, noise: STONE / 2, overlooks_captures: 0, bias: |_, _| 0 };

    /// `None` for Master, which is another search.
    pub(crate) fn of(level: Level, rules: Rules) -> Option<Self> {
        let (turns, nodes, noise, overlooks_captures) = match (level, rules) {
            (Level::Master, _) => return None,
            (Level::Beginner, _) => (0, 0, 4 * STONE, 100),

            // Small steps: a Hard that sees further is so nearly perfect that Master adds little.
            (Level::Easy, Rules::Mangala) => (2, 2_000, 7 * STONE, 65),
            (Level::Casual, Rules::Mangala) => (2, 2_000, 4 * STONE, 27),
            (Level::Steady, Rules::Mangala) => (3, 20_000, 4 * STONE, 12),
            (Level::Medium, Rules::Mangala) => (4, 200_000, 3 * STONE, 0),
            (Level::Hard, Rules::Mangala) => (6, 800_000, STONE / 2, 0),

            // Little is left to luck in Oware, so a small gain in care wins most games.
            (Level::Easy, Rules::Oware) => (1, 2_000, 3 * STONE, 45),
            (Level::Casual, Rules::Oware) => (2, 2_000, 5 * STONE, 40),
            (Level::Steady, Rules::Oware) => (2, 2_000, 15 * STONE / 4, 22),
            (Level::Medium, Rules::Oware) => (3, 20_000, 7 * STONE / 2, 8),
            (Level::Hard, Rules::Oware) => (4, 200_000, 7 * STONE / 2, 0),

            (Level::Casual, Rules::Kalah(_)) => (2, 2_000, 4 * STONE, 30),
            (Level::Steady, Rules::Kalah(_)) => (3, 20_000, 7 * STONE / 2, 0),
            // These three are promised never to play differently.
            (Level::Easy, Rules::Kalah(_)) => (2, 2_000, 7 * STONE, 70),
            (Level::Medium, Rules::Kalah(_)) => return Some(Self::MEDIUM),
            (Level::Hard, Rules::Kalah(_)) => (11, 800_000, STONE / 2, 0),
        };
        let bias = if level == Level::Beginner { beginners_bias(rules) } else { |_, _| 0 };
        Some(Self { turns, nodes, noise, overlooks_captures, bias })
    }

    /// The sowings as the level sees them this time, and its bonus for each pit.
    pub(crate) fn outlook(&self, task: &Task, seed: u64) -> (Sower, [i32; ROW]) {
        let mut rng = SplitMix::new(seed, task.board);
        let bonuses = std::array::from_fn(|pit| {
            let (stones, steps) = (task.board.stones(pit), i32::from(task.pits) - pit as i32);
            rng.below(self.noise as u16) + (self.bias)(stones.into(), steps)
        });
        let sower = Sower::new(task.pits, task.rules);
        let overlooks = rng.below(100) < self.overlooks_captures;
        (if overlooks { sower.overlooking_captures() } else { sower }, bonuses)
    }
}

/// Beginner plays as if the game were a race: it brings up the stragglers, small handfuls first.
/// That is purposeful but poor. A sound habit, such as always reaching the store, would win nine
/// games in ten against random play.
fn beginners_bias(rules: Rules) -> Bias {
    const OBVIOUS_EXTRA_TURN: i32 = INFINITY / 4;
    fn race(stones: i32, steps: i32) -> i32 {
        2 * STONE * steps - 3 * STONE / 2 * stones
    }
    match rules {
        Rules::Kalah(_) => |stones, steps| match (stones, steps) {
            (1, 1) | (2, 2) => OBVIOUS_EXTRA_TURN,
            _ => race(stones, steps),
        },
        Rules::Mangala => |stones, steps| match (stones, steps) {
            (1 | 2, 1) => OBVIOUS_EXTRA_TURN,
            _ => 2 * STONE * steps - STONE * stones,
        },
        Rules::Oware => race,
    }
}

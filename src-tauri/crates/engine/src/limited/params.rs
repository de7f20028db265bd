//! What sets each level apart. docs/figures.md has the matches that these were tuned by.

use crate::Level;
use crate::eval::{INFINITY, STONE};

/// How a level below Master searches.
pub(crate) struct LevelParams {
    /// The most turns that it looks ahead, each to the end of its extra sowings.
    pub(super) turns: u8,
    /// The most nodes that it searches, which bounds its time on any board.
    pub(super) nodes: i64,
    /// Each pit's score gets a seeded bonus below this, so that games differ.
    pub(super) noise: i32,
    /// On how many sowings in a hundred it forgets that stones can be captured.
    pub(super) overlooks_captures: i32,
    /// A further bonus for a pit, from its stones and its steps to the store.
    pub(super) bias: fn(stones: i32, steps: i32) -> i32,
}

impl LevelParams {
    /// Daily's opponent.
    pub(super) const MEDIUM: Self =
        Self { turns: 4, nodes: 200_000, noise: STONE / 2, overlooks_captures: 0, bias: |_, _| 0 };

    /// `None` for Master, which is another search.
    pub(crate) fn of(level: Level) -> Option<Self> {
        let (turns, nodes, noise, overlooks_captures) = match level {
            Level::Beginner => (0, 0, 4 * STONE, 100),
            Level::Casual => (2, 2_000, 4 * STONE, 30),
            Level::Steady => (3, 20_000, 7 * STONE / 2, 0),
            // These three are promised never to play differently.
            Level::Easy => (2, 2_000, 7 * STONE, 70),
            Level::Medium => return Some(Self::MEDIUM),
            Level::Hard => (11, 800_000, STONE / 2, 0),
            Level::Master => return None,
        };
        let bias = if level == Level::Beginner { beginners_bias } else { |_, _| 0 };
        Some(Self { turns, nodes, noise, overlooks_captures, bias })
    }
}

/// Beginner plays as if the game were a race: it brings up the stragglers, small handfuls first.
/// That is purposeful but poor. A sound habit, such as always reaching the store, would win nine
/// games in ten against random play.
fn beginners_bias(stones: i32, steps: i32) -> i32 {
    let is_obvious_extra_turn = stones == steps && stones <= 2;
    if is_obvious_extra_turn { INFINITY / 4 } else { 2 * STONE * steps - 3 * STONE / 2 * stones }
}

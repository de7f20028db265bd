//! Puzzles: positions in which one line alone reaches a goal, for each [`PuzzleGame`].
//!
//! docs/players/puzzles.md says how they are chosen, tagged and rated.
//!
//! ```
//! use mancala_puzzles::{Prover, SET, parse_set};
//!
//! let puzzles = parse_set(SET)?;
//! Prover::new().prove(&puzzles[0])?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod forcing;
mod game;
mod proof;
mod puzzle;
mod richest;
mod theme;

pub use forcing::forced_by_pit;
pub use game::PuzzleGame;
pub use proof::{Defect, Prover};
pub use puzzle::{BadLine, Goal, Puzzle, parse_set};
pub use richest::RichestTurn;
pub use theme::Theme;

/// Kalah's puzzles, a line each, easiest first.
pub const SET: &str = include_str!("../data/puzzles.txt");

/// Each of Kalah's themes' worked example. None is in the [`SET`], so none gives a puzzle away.
pub const EXAMPLES: &str = include_str!("../data/examples.txt");

/// Only a puzzle rated below this may be solved by always banking the most.
pub const WARM_UP_BELOW: u16 = 500;

/// The most turns that a puzzle asks for.
pub const MOST_TURNS: usize = 4;

//! Puzzles: positions of Classic in which one line alone wins, or holds the draw.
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

mod proof;
mod puzzle;
mod theme;

pub use proof::{Defect, Prover};
pub use puzzle::{BadLine, Goal, Puzzle, parse_set};
pub use theme::Theme;

/// Every puzzle, a line each, easiest first.
pub const SET: &str = include_str!("../data/puzzles.txt");

/// Each theme's worked example. None is in the [`SET`], so none gives a puzzle away.
pub const EXAMPLES: &str = include_str!("../data/examples.txt");

/// Only a puzzle rated below this may be solved by always banking the most.
pub const WARM_UP_BELOW: u16 = 500;

/// The most turns that a puzzle asks for.
pub const MOST_TURNS: usize = 4;

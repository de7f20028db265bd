//! The Mancala computer: its levels, an exact solver and an opening book.
//!
//! The engine starts no thread, and knows no clock or file. A host gives it a [`Task`] and steps it in slices,
//! so that it can stop between any two and take the best [`Answer`] so far.
//!
//! ```
//! use mancala_engine::{APP_MEMORY, Engine, Progress, SLICE_NODES, Task};
//! use mancala_rules::{Position, Rules};
//!
//! let quick = Position::start(4, 3)?;
//! let mut engine = Engine::new(APP_MEMORY);
//! engine.begin(Task::advise(quick, Rules::default()).ok_or("the game is over")?);
//! while engine.step(SLICE_NODES) == Progress::Pending {}
//! assert_eq!(engine.answer().ok_or("no task")?.best().number(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod data;
mod engine;
mod eval;
mod key;
mod level;
mod limited;
mod move_order;
mod oware;
mod proof;
mod split_mix;
mod task;
mod threads;

pub use answer::{Answer, Margin};
pub use data::book::{book_edge, certificate};
#[cfg(feature = "datagen")]
pub use data::datagen;
pub use data::{DataError, shipped_data};
pub use engine::{APP_MEMORY, Engine, Progress, SLICE_NODES};
pub use level::Level;
pub use task::Task;
pub use threads::Threads;

/// The length of an array with a place for each pit of a row.
const ROW: usize = mancala_rules::MAX_PITS as usize;

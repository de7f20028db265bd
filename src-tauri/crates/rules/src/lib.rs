//! The rules of Kalah under every house rule, of Mangala and of Oware, on every board size.
//!
//! A [`Position`] is always valid. Sowing from it gives the next position and the [`Event`]s that
//! lead there.
//!
//! ```
//! use mancala_rules::{Position, Rules, parse_moves};
//!
//! let start = Position::start(6, 4)?;
//! let after = start.play(&parse_moves("36")?, Rules::default())?;
//! assert_eq!(after.to_string(), "4,4,0,5,5,0:2/5,5,5,5,4,4:0/t");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod event;
mod games;
mod hand;
mod line;
mod notation;
mod packed;
mod place;
mod position;
mod row;
mod sowing;

pub use event::{Event, StopReason};
pub use games::oware::Trail;
pub use games::{CaptureRule, HouseRules, LapRule, Rules, SowingRule};
pub use line::{Line, LineText};
pub use notation::{MAX_TEXT_BYTES, NotationError, format_moves, parse_moves};
pub use packed::{Packed, RowSowing, Sower, Sown, Strike, Then};
pub use place::{Pit, Place, Side};
pub use position::{Position, SetupError};
pub use row::Row;
pub use sowing::{IllegalMove, MoveError, Sowing};

/// The most pits that a side can have.
pub const MAX_PITS: u8 = 7;

/// The most stones that a board can hold, stores included.
pub const MAX_STONES: u8 = 120;

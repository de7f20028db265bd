//! Reading games from text that a person typed or pasted.
//!
//! ```text
//! game  = [ start ] [ moves ] { rules }       in any order, each perhaps after its label
//! start = position | link | counts | Quick    Classic's, if there is none
//! moves = a list of numbers | a list of pits' letters
//! ```
//!
//! No other word is understood, in any language. A reading notes the tokens that it used, and the
//! player is shown the rest. Where the grammar fits in several ways, each is a reading.

pub mod counts;
pub mod moves;
pub mod reader;
pub mod reading;
pub mod rules;
pub mod runs;
pub mod tokens;
pub mod view;
pub mod wrapped;

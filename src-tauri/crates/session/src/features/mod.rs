//! A feature's folder holds its saved part, its commands and its view.
//!
//! Its commands are methods of a struct that borrows just what they need, and know nothing of the
//! session or the whole state.

pub mod analysis;
pub mod by_link;
pub mod coach;
pub mod daily;
pub mod play;
pub mod puzzles;
pub mod records;
pub mod settings;
pub mod share;

//! Reading games from links and from text.

pub mod commands;
pub mod link;
pub mod pasted;

//! The puzzles, and a player's way through them.

pub mod commands;
pub mod progress;
pub mod rating;
pub mod view;

//! Games with a person elsewhere, a turn at a time. Each turn travels as a link to the whole game.
//!
//! Every device holds a game as its own player sees it, from the bottom row. Anyone can open a
//! link, its sender too, so the player is asked which they are and never taken for either.

pub mod arrival;
pub mod code;
pub mod fit;
pub mod game;
pub mod list;
pub mod merge;
pub mod seat;
pub mod sending;
pub mod view;

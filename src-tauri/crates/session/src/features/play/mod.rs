//! Playing the game on the board, and dealing the next.

pub mod commands;
pub mod dealing;
pub mod modes;
pub mod result;
pub mod sitting;
pub mod summary;

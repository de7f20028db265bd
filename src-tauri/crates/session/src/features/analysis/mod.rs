//! The analysis board and its editor.

pub mod best_turn;
pub mod board;
pub mod boards;
pub mod commands;
pub mod editor;
pub mod view;

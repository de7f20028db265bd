//! Daily: one board a date, with its target, stars and streak.

pub mod archive;
pub mod boards;
pub mod commands;
pub mod days;
pub mod view;

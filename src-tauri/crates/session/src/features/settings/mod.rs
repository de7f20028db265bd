//! A player's settings.

pub mod commands;
pub mod last_import;
pub mod preferences;

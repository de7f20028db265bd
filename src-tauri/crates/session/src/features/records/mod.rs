//! What finished games leave behind.

pub mod book;
pub mod commands;
pub mod recent;
pub mod tallies;

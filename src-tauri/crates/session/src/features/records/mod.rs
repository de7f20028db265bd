//! What finished games leave behind.

mod awarding;
pub mod book;
pub mod commands;
pub mod goal;
pub mod medals;
pub mod recent;
pub mod shelf;
pub mod tallies;

//! The engine's answers, turned into advice.

pub mod aftermath;
pub mod analysis;
pub mod attempt;
pub mod commands;
pub mod hint;
pub mod reason;
pub mod refutation;
pub mod review;
pub mod sequels;
pub mod threats;

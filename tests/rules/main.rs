//! The rules crate against reference answers, the written rules and its own invariants.

mod examples;
mod notation;
mod other_games;
mod properties;
mod vectors;

//! The engine as a host uses it.

mod anytime;
mod best_turn;
mod exactness;
mod levels;
mod master;
mod oware;
mod support;

//! The engine as a host uses it.

mod anytime;
mod exactness;
mod levels;
mod master;
mod support;

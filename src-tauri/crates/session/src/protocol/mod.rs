//! What passes between the UI and the features.

pub mod command;
pub mod context;
pub mod reply;
#[cfg(test)]
mod typescript;
pub mod view;

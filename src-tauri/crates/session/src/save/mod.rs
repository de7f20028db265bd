//! The save: one versioned JSON document, described in docs/save-format.md.

pub mod document;
pub mod envelope;
pub mod import;
pub mod migrations;
pub mod recovery;

//! Games as links and as text.

pub(crate) mod link;
pub(crate) mod pasted;

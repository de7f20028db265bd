//! The session and the engine, as the Web Worker sees them.

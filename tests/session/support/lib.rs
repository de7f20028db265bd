//! What the session's tests, its benchmark and the fuzz targets share.

pub mod app;
pub mod games;
pub mod history;
pub mod model;
pub mod readers;

pub use app::App;

//! The shell without its window: real files, written through tauri-plugin-store.

mod damage;
mod faults;
mod searches;
mod support;

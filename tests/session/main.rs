//! The session against the written rules of its modes, bad input, damaged saves and a model.

mod bad_input;
mod coach;
mod daily;
mod damage;
mod format;
mod import;
mod modes;
mod properties;
mod records;
mod saving;
mod sharing;
mod undo;

/// The save that every later version must open whole.
const FIRST_FORMAT: &str = include_str!("../fixtures/save-v1.json");

/// The rows of a table whose columns are parted by tabs.
fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

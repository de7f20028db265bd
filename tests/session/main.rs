//! The session against the written rules of its modes, bad input, damaged saves and a model.

mod analysis;
mod archive;
mod bad_input;
mod by_link;
mod coach;
mod confirmations;
mod daily;
mod damage;
mod fair_starts;
mod format;
mod import;
mod master;
mod medals;
mod modes;
mod pasted;
mod players;
mod pondering;
mod progress;
mod properties;
mod puzzles;
mod records;
mod saving;
mod sharing;
mod solve;
mod targets;
mod undo;

/// The saves that every later version must open whole.
const FIRST_FORMAT: &str = include_str!("../fixtures/save-v1.json");
const SECOND_FORMAT: &str = include_str!("../fixtures/save-v2.json");
const THIRD_FORMAT: &str = include_str!("../fixtures/save-v3.json");

/// What this version writes for it: everything that it had, and what the migrations add.
fn first_format_migrated() -> serde_json::Value {
    let mut save: serde_json::Value = serde_json::from_str(FIRST_FORMAT).unwrap();
    save["version"] = 3.into();
    for mode in ["twoPlayers", "practice"] {
        save["games"][mode]["names"] = save["preferences"]["names"].clone();
    }
    save["shelf"] = serde_json::json!([]);
    save["targets"] = serde_json::json!({});
    save["preferences"]["material"] = "wood".into();
    save["preferences"]["uprightBoard"] = "trays".into();
    save["links"] = serde_json::json!([]);
    save["analysis"] = serde_json::json!({ "open": false, "boards": [] });
    save["puzzles"] = serde_json::json!({
        "current": { "open": false, "theme": null, "attempt": null, "finished": 0, "run": 0 },
        "rating": { "points": 500, "deviation": 20_000, "volatility": 60_000 },
        "retries": [],
        "solved": [],
    });
    save
}

/// The rows of a table whose columns are parted by tabs.
fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

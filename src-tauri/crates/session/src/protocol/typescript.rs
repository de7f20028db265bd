//! Keeps the UI's declarations in step with the Rust types. `UPDATE_TYPES=1` rewrites them.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs, process};

use mancala_engine::Level;
use mancala_rules::{LineText, MAX_PITS, MAX_STONES, Side};
use serde_json::json;
use ts_rs::TS;

use super::command::{COMMANDS, Commands};
use crate::failure::Failure;
use crate::features::daily::boards::FIRST_DATE;
use crate::features::records::recent::MOST_KEPT;
use crate::game::custom::{CUSTOM_PITS, CUSTOM_STONES, MOST_HEAD_START};
use crate::game::players::MAX_NAME_CHARS;
use crate::game::preset::Preset;
use crate::save::envelope::{MAX_BYTES, OPENING};

fn generate(folder: &Path) {
    fs::remove_dir_all(folder).ok();
    Commands::export_all_to(folder).unwrap();
    Failure::export_all_to(folder).unwrap();
    fs::write(folder.join("constants.ts"), constants()).unwrap();
}

fn constants() -> String {
    let limits = json!({
        "pits": [1, MAX_PITS],
        "stones": [0, MAX_STONES],
        "customPits": [CUSTOM_PITS.start(), CUSTOM_PITS.end()],
        "headStart": MOST_HEAD_START,
        "customStones": [CUSTOM_STONES.start(), CUSTOM_STONES.end()],
        "nameLength": MAX_NAME_CHARS,
        "recentGames": MOST_KEPT,
        "importBytes": MAX_BYTES,
    });
    // A rule set is named after the first preset that has it.
    let mut named = Preset::ALL.to_vec();
    named.retain(|it| {
        Preset::ALL.iter().all(|other| other >= it || other.row().rules != it.row().rules)
    });
    let rule_set = |preset: Preset| format!("{}:{}", json!(preset), json!(preset.row().rules));
    let rule_sets = Vec::from_iter(named.into_iter().map(rule_set)).join(",");
    let preset = |preset: &Preset| {
        let row = preset.row();
        let modes = json!({ "computer": row.against_computer, "twoPlayers": row.two_players });
        format!("{}:{}", json!(preset), json!({ "rules": row.rules, "modes": modes }))
    };
    let presets = Vec::from_iter(Preset::ALL.iter().map(preset)).join(",");
    let fair = Preset::Fair.row();
    let constants = [
        ("LIMITS", limits.to_string()),
        ("RULE_SETS", format!("{{{rule_sets}}}")),
        ("CLASSIC_START", json!(LineText::from(Preset::Classic.deal(Side::Bottom, 0))).to_string()),
        ("SAVE_OPENING", json!(OPENING).to_string()),
        ("FIRST_DAILY", json!(FIRST_DATE).to_string()),
        ("FAIR_BOARD", json!({ "pits": fair.pits, "stones": fair.stones }).to_string()),
        ("PRESETS", format!("{{{presets}}}")),
        ("LEVELS", json!(Level::LADDER).to_string()),
        ("COMMANDS", json!(COMMANDS).to_string()),
    ];
    let lines =
        constants.map(|(name, value)| format!("\nexport const {name} = {value} as const;\n"));
    format!("// This file was generated from Rust. Do not edit it by hand.\n{}", lines.concat())
}

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |path| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    files.map(|file| (file.file_name().into_string().unwrap(), read(file.path()))).collect()
}

#[test]
fn generated_types_are_up_to_date() {
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../ui/src/generated");
    if env::var_os("UPDATE_TYPES").is_some() {
        return generate(&committed);
    }
    let scratch = env::temp_dir().join(format!("mancala-types-{}", process::id()));
    generate(&scratch);
    let fresh = contents(&scratch);
    fs::remove_dir_all(&scratch).unwrap();
    assert!(fresh == contents(&committed), "run UPDATE_TYPES=1 cargo test -p mancala-session");
}

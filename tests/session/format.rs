use std::collections::BTreeSet;

use mancala_session::SaveProblem;
use mancala_tests::App;
use mancala_tests::games::tally;
use serde_json::{Value, json};

use crate::{FIRST_FORMAT, SECOND_FORMAT, THIRD_FORMAT, first_format_migrated as migrated};

fn add_unknown_keys(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(add_unknown_keys),
        Value::Object(fields) => {
            fields.values_mut().for_each(add_unknown_keys);
            fields.insert("unknown".into(), json!([{ "to": "this version" }]));
        }
        _ => {}
    }
}

fn keys(value: &Value) -> BTreeSet<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(keys).collect(),
        Value::Object(fields) => {
            fields.keys().map(String::as_str).chain(fields.values().flat_map(keys)).collect()
        }
        _ => BTreeSet::new(),
    }
}

#[test]
fn version_1_opens_whole() {
    let mut app = App::open(Some(FIRST_FORMAT), None);
    assert_eq!(app.view()["notices"], json!([]));
    assert_eq!(app.document(), migrated());

    assert_eq!((app.mode(), app.moves()), ("classic".into(), "3614".into()));
    assert_eq!(app.view()["canUndo"], true);
    assert_eq!(app.view()["daily"]["streak"], 2);
    assert_eq!(app.view()["preferences"]["names"], json!(["Zoë", "<b>李</b>"]));
    assert_eq!(
        app.call("get_records", Value::Null)["played"]["classic"]["easy"],
        tally(1, 1, 1, Some(12))
    );
}

#[test]
fn version_1_opens_whole_as_a_backup_and_as_an_export() {
    assert_eq!(App::open(Some("{\"cut"), Some(FIRST_FORMAT)).document(), migrated());
    let mut app = App::first_launch();
    app.call("import_save", json!({ "text": FIRST_FORMAT }));
    app.reopen();
    assert_eq!((app.document(), app.older_saves), (migrated(), vec![]));
}

#[test]
fn version_1_is_kept_aside_once_before_the_first_write() {
    let kept = [(1, FIRST_FORMAT.to_owned())];
    assert_eq!(App::open(None, Some(FIRST_FORMAT)).older_saves, kept);

    let mut app = App::open(Some(FIRST_FORMAT), None);
    assert_eq!((app.save.as_deref(), &app.older_saves), (Some(FIRST_FORMAT), &vec![]));
    app.disk = Err(SaveProblem::Full);
    app.open_mode("quick");
    app.disk = Ok(());
    for mode in ["daily", "classic"] {
        app.open_mode(mode);
        assert_eq!(app.older_saves, kept);
    }
    app.reopen();
    app.open_mode("quick");
    assert_eq!(app.older_saves, kept);
}

/// Checks that `text` gives `whole` as a save, a backup and an export; returns it opened as a save.
fn opened_whole(text: &str, whole: &Value) -> App {
    let mut app = App::open(Some(text), None);
    assert_eq!((&app.document(), &app.view()["notices"]), (whole, &json!([])));
    assert_eq!(&App::open(Some("{\"cut"), Some(text)).document(), whole);
    let mut imported = App::first_launch();
    imported.call("import_save", json!({ "text": text }));
    imported.reopen();
    assert_eq!(&imported.document(), whole);
    app
}

#[test]
fn version_2_opens_whole_as_a_save_a_backup_and_an_export() {
    let mut whole: Value = serde_json::from_str(SECOND_FORMAT).unwrap();
    whole["version"] = 3.into();
    whole["nickname"] = "Zoë".into();
    whole["games"]["byLink"]["link"]["number"] = 4.into();
    for (index, number) in [3, 2, 1].into_iter().enumerate() {
        whole["links"][index]["link"]["number"] = number.into();
    }
    for unanswered in [0, 1] {
        whole["links"][unanswered]["link"]["nameUnsent"] = true.into();
    }
    let mut app = opened_whole(SECOND_FORMAT, &whole);

    let statuses = app.link_games().into_iter().map(|mut game| game["status"].take());
    assert_eq!(Vec::from_iter(statuses), ["waiting", "toSend", "unseated", "over"]);
    assert_eq!(app.press("hint")["reason"]["kind"], "captures");
    assert_eq!(app.call("resume_analysis", Value::Null)["bestTurn"]["pits"], json!([6]));
    assert_eq!(app.call("open_puzzle", Value::Null)["player"]["run"], 2);
}

#[test]
fn version_3_opens_whole_as_a_save_a_backup_and_an_export() {
    let mut whole: Value = serde_json::from_str(THIRD_FORMAT).unwrap();
    whole.as_object_mut().unwrap().remove("imported");
    let mut app = opened_whole(THIRD_FORMAT, &whole);

    app.call("undo_import", Value::Null);
    assert_eq!((app.mode(), app.moves()), ("quick".into(), "114221412314".into()));
}

#[test]
fn a_saved_game_keeps_a_board_that_its_mode_would_not_deal_today() {
    let mut app = App::first_launch();
    let start = "5,5,5:0/5,5,5:0/b";
    app.edit_save(|save| save["games"]["classic"]["line"]["position"] = start.into());
    assert_eq!((app.position().to_string(), &app.view()["notices"]), (start.into(), &json!([])));
}

#[test]
fn a_byte_order_mark_crlf_key_order_and_unknown_keys_change_nothing() {
    let original: Value = serde_json::from_str(FIRST_FORMAT).unwrap();
    let mut extended = original.clone();
    add_unknown_keys(&mut extended);
    for file in [
        format!("\u{feff}{FIRST_FORMAT}"),
        FIRST_FORMAT.replace('\n', "\r\n"),
        // Its keys come out sorted, which puts the version last.
        original.to_string(),
        extended.to_string(),
        FIRST_FORMAT.replace("\"version\": 1", "\"version\": 1.0").replace('ë', "\\u00eb"),
    ] {
        assert_ne!(file, FIRST_FORMAT);
        let mut opened = App::open(Some(&file), None);
        assert_eq!((opened.document(), &opened.view()["notices"]), (migrated(), &json!([])));
        let mut imported = App::first_launch();
        imported.call("import_save", json!({ "text": file }));
        assert_eq!(imported.document(), migrated());
    }
}

#[test]
fn the_manual_and_the_latest_fixture_have_the_same_keys() {
    let manual = include_str!("../../docs/save-format.md");
    let (description, _) = manual.split_once("## Versions").unwrap();
    let quoted: BTreeSet<&str> = description.split('`').skip(1).step_by(2).collect();
    let fixture: Value = serde_json::from_str(THIRD_FORMAT).unwrap();

    // Modes, levels, dates and puzzles are keys too, but name no field.
    let (records, stars) = (&fixture["records"], &fixture["puzzles"]["current"]["stars"]);
    let maps = [&fixture["games"], &records["classic"], &records["quick"], stars];
    let is_field =
        |key: &&str| !key.starts_with("20") && maps.iter().all(|map| map.get(key).is_none());
    let names = keys(&fixture).into_iter().filter(is_field);
    assert_eq!(Vec::from_iter(names.filter(|key| !quoted.contains(key))), [""; 0]);
    let words = quoted.into_iter().filter(|text| text.chars().all(char::is_alphabetic));
    let unused = words.filter(|word| !THIRD_FORMAT.contains(&format!("\"{word}\"")));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

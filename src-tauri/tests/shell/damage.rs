//! Saves that cannot be used are kept, never replaced.

use std::fs;
use std::io::ErrorKind;

use serde_json::Value;

use crate::support::{Device, SAVE_STEPS, shown};

/// Turns a good save into a bad one.
type Damage = fn(&str) -> String;

const ILLEGAL_MOVE: Damage = |save| save.replace(r#""moves":"12""#, r#""moves":"121""#);

const DAMAGE: [(Damage, &str); 5] = [
    (|save| save[..save.len() / 2].into(), "backupUsed"),
    (|_| String::new(), "backupUsed"),
    (|_| "Dear diary".into(), "backupUsed"),
    (|_| "[1, 2]".into(), "backupUsed"),
    (ILLEGAL_MOVE, "partRestored"),
];

fn damaged_device(damage: Damage) -> (Device, String) {
    let device = Device::after(&[1, 2]);
    let damaged = damage(&device.read("save.json"));
    device.write("save.json", &damaged);
    (device, damaged)
}

#[test]
fn a_damaged_save_is_set_aside_whole_and_the_backup_is_used() {
    for (damage, notice) in DAMAGE {
        let (device, damaged) = damaged_device(damage);
        let backup = device.read("save.backup.json");

        assert_eq!(shown(&device.open().update()), ("1", vec![notice]));

        assert!(device.read("save.damaged-1.json") == damaged);
        assert_eq!(device.read("save.backup.json"), backup);
        assert_eq!(shown(&device.open().update()), ("1", vec![]));
    }
}

#[test]
fn a_damaged_save_outlasts_a_failure_at_any_step_of_setting_it_aside() {
    for step in 0..=SAVE_STEPS.len() {
        let (device, damaged) = damaged_device(ILLEGAL_MOVE);
        device.plan(Some((step, ErrorKind::Other)));
        assert_eq!(shown(&device.open().update()), ("1", vec!["partRestored", "saveFailed"]));

        assert_eq!(shown(&device.open().update()).0, "1", "step {step}");
        assert_eq!(device.read("save.damaged-1.json"), damaged, "step {step}");
    }
}

#[test]
fn no_damaged_file_replaces_an_earlier_one() {
    let (device, _) = damaged_device(|_| "first".into());
    device.open().update();
    device.write("save.json", "second");
    device.write("save.backup.json", "third");

    assert_eq!(shown(&device.open().update()), ("", vec!["saveLost"]));

    let mut kept = [1, 2, 3].map(|number| device.read(&format!("save.damaged-{number}.json")));
    kept.sort();
    assert_eq!(kept, ["first", "second", "third"]);
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let (device, newer) = damaged_device(|save| save.replace(r#""version":3"#, r#""version":99"#));
    device.plan(None);

    assert_eq!(shown(&device.open().sow(3)), ("3", vec!["newerSave"]));

    assert_eq!(device.plan(None), [""; 0]);
    assert_eq!(device.read("save.json"), newer);
}

#[test]
fn a_save_that_cannot_be_read_is_left_untouched_and_opens_once_it_can() {
    let device = Device::after(&[1, 2]);
    let [save, away] = ["save.json", "away.json"].map(|name| device.path(name));
    fs::rename(&save, &away).unwrap();
    fs::create_dir(&save).unwrap();
    device.plan(None);

    let app = device.open();

    assert_eq!(shown(&app.sow(3)), ("13", vec!["saveUnread"]), "the backup stands in");
    assert_eq!(device.plan(None), [""; 0]);

    fs::remove_dir(&save).unwrap();
    fs::rename(&away, &save).unwrap();
    assert_eq!(shown(&app.update()), ("12", vec!["unsavedDropped"]));
    assert_eq!(shown(&app.sow(4)), ("124", vec![]));
}

#[test]
fn with_no_save_a_backup_that_cannot_be_read_is_not_taken_for_lost() {
    let device = Device::new();
    fs::create_dir(device.path("save.backup.json")).unwrap();

    let app = device.open();

    assert_eq!(shown(&app.update()).1, ["saveUnread"]);
    assert_eq!(app.refusal("export_save", Value::Null)["code"], "saveUnread");
}

#[test]
fn a_save_of_any_size_opens_whole() {
    let (device, _) = damaged_device(|save| " ".repeat(9 << 20) + save);

    assert_eq!(shown(&device.open().update()), ("12", vec![]));
}

#[test]
fn a_save_that_went_through_a_windows_editor_opens_whole() {
    let (device, _) = damaged_device(|save| format!("\u{feff}{}\r\n", save.replace('{', "{\r\n")));

    assert_eq!(shown(&device.open().sow(4)), ("124", vec![]));
    assert!(!device.path("save.damaged-1.json").exists());
}

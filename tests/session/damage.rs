use mancala_tests::games::tally;
use mancala_tests::{App, readers};
use serde_json::{Value, json};

use crate::{FIRST_FORMAT, first_format_migrated as whole};

fn with(pointer: &str, value: Value) -> String {
    let mut document = whole();
    *document.pointer_mut(pointer).unwrap() = value;
    document.to_string()
}

fn unreadable_files() -> Vec<String> {
    let mut files =
        ["", " \n", "\0\0\0\0", "<html>", "null", "[1,1]", "{}"].map(String::from).to_vec();
    files.extend([1, 100, FIRST_FORMAT.trim_end().len() - 1].map(|end| FIRST_FORMAT[..end].into()));
    files.extend([with("/version", "1".into()), with("/version", 0.into()), "[".repeat(100_000)]);
    files.push(json!({ "format": "another-app", "version": 7 }).to_string());
    files
}

/// Each piece that is read alone, with something wrong in it, and the piece that this spoils.
fn damaged_parts() -> Vec<(String, &'static str)> {
    [
        ("/games/quick/line/moves", json!("22"), "/games/quick"),
        ("/games/quick/line/position", json!("9,9,9,9:0/0,0,0,1:0/b"), "/games/quick"),
        ("/games/quick/seed", json!("lucky"), "/games/quick"),
        ("/games/quick/dealt", json!("+200000-01-01"), "/games/quick"),
        ("/games/daily/level", json!("easy"), "/games/daily"),
        ("/games/twoPlayers", json!(null), "/games/twoPlayers"),
        ("/records/classic/easy/wins", json!(-1), "/records/classic/easy"),
        ("/records/daily/days/2027-01-14/best", json!("six"), "/records/daily/days/2027-01-14"),
        ("/recent/0/line/moves", json!("7"), "/recent/0"),
        ("/recent/0/line/moves", json!(""), "/recent/0"),
    ]
    .map(|(pointer, value, spoiled)| (with(pointer, value), spoiled))
    .into()
}

#[test]
fn an_unreadable_save_is_set_aside_and_the_backup_is_used() {
    for file in unreadable_files() {
        let mut app = App::open(Some(&file), Some(FIRST_FORMAT));
        assert_eq!(app.view()["notices"], json!(["backupUsed"]), "{file:.40}");
        assert_eq!((app.document(), &app.set_aside), (whole(), &vec![file]));
        app.reopen();
        assert_eq!((app.document(), &app.view()["notices"]), (whole(), &json!([])));
    }
}

#[test]
fn a_missing_save_falls_back_on_the_backup() {
    let mut app = App::open(None, Some(FIRST_FORMAT));
    assert_eq!((app.document(), &app.view()["notices"]), (whole(), &json!(["backupUsed"])));
}

#[test]
fn with_no_backup_to_read_both_are_set_aside_and_play_starts_afresh() {
    for file in unreadable_files() {
        let app = App::open(Some(&file), Some("{\"cut"));
        assert_eq!((app.moves(), &app.view()["notices"]), (String::new(), &json!(["saveLost"])));
        assert_eq!(app.set_aside, [file, "{\"cut".into()]);
    }
}

#[test]
fn a_damaged_backup_is_set_aside_without_troubling_the_player() {
    let mut app = App::open(Some(FIRST_FORMAT), Some("{\"cut"));
    assert_eq!((app.document(), &app.view()["notices"]), (whole(), &json!([])));
    assert_eq!(app.set_aside, ["{\"cut"]);
}

#[test]
fn a_damaged_part_comes_from_the_backup() {
    let sections =
        ["/mode", "/games", "/records", "/records/daily/tally", "/recent", "/preferences"];
    let shapes = sections.into_iter().flat_map(|at| [with(at, json!(7)), with(at, json!([7]))]);
    for file in damaged_parts().into_iter().map(|(file, _)| file).chain(shapes) {
        let mut app = App::open(Some(&file), Some(FIRST_FORMAT));
        assert_eq!((app.document(), &app.view()["notices"]), (whole(), &json!(["partRestored"])));
        assert_eq!(app.set_aside, [file]);
    }
}

#[test]
fn without_a_backup_a_damaged_part_costs_no_other() {
    for (file, spoiled) in damaged_parts() {
        let mut expected = whole();
        let (parent, key) = spoiled.rsplit_once('/').unwrap();
        match expected.pointer_mut(parent).unwrap() {
            Value::Array(games) => drop(games.remove(key.parse().unwrap())),
            fields => drop(fields.as_object_mut().unwrap().remove(key)),
        }
        for backup in [None, Some(file.as_str())] {
            let mut app = App::open(Some(&file), backup);
            assert_eq!(
                (&app.document(), &app.view()["notices"]),
                (&expected, &json!(["partLost"]))
            );
        }
    }
}

#[test]
fn a_damaged_date_is_not_taken_for_an_unknown_key() {
    let file = FIRST_FORMAT.replace("\"2027-01-14\":", "\"2027-01-41\":");
    let mut app = App::open(Some(&file), Some(FIRST_FORMAT));
    assert_eq!((app.document(), &app.view()["notices"]), (whole(), &json!(["partRestored"])));
}

fn damaged_after_a_win(part: &str) -> App {
    let mut app = App::first_launch();
    app.finish_by(6);
    app.edit_save(|save| save[part] = Value::Null);
    app
}

#[test]
fn a_game_restored_from_before_its_end_is_not_counted_twice() {
    let mut app = damaged_after_a_win("games");
    assert_eq!(app.view()["result"], Value::Null);
    app.play_out();
    assert_eq!(app.records()["classic"]["easy"], tally(1, 0, 0, Some(6)));
}

#[test]
fn records_restored_from_before_a_games_end_still_count_it() {
    let mut app = damaged_after_a_win("records");
    assert_eq!(app.records()["classic"]["easy"], tally(1, 0, 0, Some(6)));
    let mut app = damaged_after_a_win("recent");
    assert_eq!(app.document()["recent"][0]["line"], app.view()["line"]);
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched_whatever_it_holds() {
    let deep = format!("{{\"version\":99,\"new\":{}{}}}", "[".repeat(200), "]".repeat(200));
    let large = json!({ "version": 99, "new": "x".repeat(6_000_000) }).to_string();
    for newer in [with("/version", 99.into()), deep, large] {
        for (save, backup) in [(Some(&*newer), Some(FIRST_FORMAT)), (None, Some(&*newer))] {
            let mut app = App::open(save, backup);
            app.sow(3);
            assert!(app.try_call("import_save", json!({ "text": FIRST_FORMAT })).is_err());
            assert_eq!(app.refusal("export_save", Value::Null)["code"], "newerSaveKept");
            assert_eq!(app.view()["notices"], json!(["newerSave"]));
            assert_eq!(app.view()["saving"], false);
            assert!((app.save.as_deref(), app.backup.as_deref()) == (save, backup));
            assert!(app.set_aside.is_empty());
        }
    }
}

#[test]
fn a_save_that_could_not_be_read_is_not_replaced_or_exported_and_opens_later() {
    let mut app = App::open(Some(FIRST_FORMAT), None);
    app.reopen_unread();
    assert_eq!(
        json!([app.view()["notices"], app.view()["saving"]]),
        json!([["saveUnread"], false])
    );
    assert_eq!(app.refusal("export_save", Value::Null)["code"], "saveUnread");
    assert_eq!(app.refusal("import_save", json!({ "text": FIRST_FORMAT }))["code"], "saveUnread");

    for (pits, notices) in [(&[][..], json!([])), (&[3], json!(["unsavedDropped"]))] {
        app.reopen_unread();
        pits.iter().for_each(|&pit| app.sow(pit));
        assert_eq!(app.save.as_deref(), Some(FIRST_FORMAT));
        app.take_up(FIRST_FORMAT);
        app.refresh();
        assert_eq!((app.document(), &app.view()["notices"]), (whole(), &notices));
    }
}

#[test]
fn the_backup_of_a_save_that_could_not_be_read_can_be_exported() {
    let mut app = App::open(Some(FIRST_FORMAT), Some(FIRST_FORMAT));
    app.reopen_unread();
    assert_eq!((app.document(), &app.view()["notices"]), (whole(), &json!(["saveUnread"])));
}

#[test]
fn no_cut_and_no_changed_byte_breaks_the_reader() {
    let file = whole().to_string().into_bytes();
    for at in (0..file.len()).step_by(13) {
        readers::save(&file[..at]);
        let mut changed = file.clone();
        changed[at] ^= 1;
        readers::save(&changed);
    }
}

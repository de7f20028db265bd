//! A request is about what the player saw. The answer must not erase anything else.

use mancala_rules::Rules;
use mancala_tests::App;
use mancala_tests::games::{classic, line};
use serde_json::{Value, json};

use crate::FIRST_FORMAT;

fn stamp(app: &App) -> Value {
    app.view()["game"]["stamp"].clone()
}

/// Another tab opens the same save and changes it.
fn meanwhile(app: &mut App, change: impl FnOnce(&mut App)) {
    let mut other = App::open(app.save.as_deref(), None);
    change(&mut other);
    app.take_up(other.save.as_deref().unwrap());
    app.refresh();
}

fn assert_refused(app: &mut App, command: &str, arguments: Value) {
    let before = app.export();
    let refusal = app.refusal(command, arguments);
    assert_eq!(refusal["code"], "changedSinceAsked");
    assert_eq!(app.export(), before, "{command}");
}

#[test]
fn a_restart_does_not_erase_the_game_that_another_tab_went_to() {
    let mut app = App::first_launch();
    app.sow(3);
    let seen = stamp(&app);
    meanwhile(&mut app, |other| {
        other.open_mode("twoPlayers");
        other.sow(3);
    });
    for command in ["restart", "swap_sides"] {
        let arguments = json!({ "revision": app.revision(), "replacing": seen });
        assert_refused(&mut app, command, arguments);
    }
}

#[test]
fn a_new_game_replaces_only_the_moves_that_were_seen() {
    let start = line("4,4,4:0/4,4,4:0/b", "", Rules::default());
    for (mode, command, mut arguments) in [
        ("classic", "new_game", json!({ "setup": classic("hard", "bottom") })),
        ("daily", "new_daily", json!({})),
        ("practice", "try_position", json!({ "line": start })),
    ] {
        let mut app = App::first_launch();
        app.open_mode(mode);
        arguments["replacing"] = stamp(&app);
        meanwhile(&mut app, |other| {
            other.sow(1);
            other.open_mode("quick");
        });
        assert_refused(&mut app, command, arguments.clone());

        app.open_mode(mode);
        arguments["replacing"] = stamp(&app);
        app.call(command, arguments);
        assert_eq!(app.moves(), "");
    }
}

#[test]
fn the_computers_answer_does_not_void_a_question() {
    let mut app = App::first_launch();
    app.sow(1);
    let seen = stamp(&app);
    app.await_reply();
    app.call("restart", json!({ "revision": app.revision(), "replacing": seen }));
    assert_eq!(app.moves(), "");
}

#[test]
fn a_reset_or_an_import_does_not_erase_a_game_that_ended_meanwhile() {
    let text = FIRST_FORMAT;
    for (query, command) in [("get_records", "reset_records"), ("inspect_import", "import_save")] {
        let mut app = App::first_launch();
        app.sow(3);
        let seen = app.call(query, json!({ "text": text }))["stamp"].take();
        meanwhile(&mut app, |other| other.finish_by(2));
        assert_refused(&mut app, command, json!({ "text": text, "replacing": seen }));

        let seen = app.call(query, json!({ "text": text }))["stamp"].take();
        let before = app.records();
        app.call(command, json!({ "text": text, "replacing": seen }));
        assert_ne!(app.records(), before);
    }
}

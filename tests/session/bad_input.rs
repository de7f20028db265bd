use mancala_rules::{Rules, Side};
use mancala_session::Failure;
use mancala_tests::App;
use mancala_tests::games::{custom, line};
use serde_json::{Value, json};

/// The failure of a command that must change nothing: not the state, the revision or the disk.
fn refusal(app: &mut App, command: impl FnOnce(&mut App) -> Result<Value, Failure>) -> Failure {
    app.refresh();
    let before = (app.update.clone(), app.export(), app.backup.clone());
    let failure = command(app).unwrap_err();
    app.refresh();
    assert_eq!((app.update.clone(), app.export(), app.backup.clone()), before);
    failure
}

#[test]
fn an_empty_foreign_or_missing_pit() {
    let app = &mut App::first_launch();
    app.sow(3);
    assert_eq!(refusal(app, |app| app.try_sow(Side::Bottom, 3)), Failure::EmptyPit { pit: 3 });
    assert_eq!(refusal(app, |app| app.try_sow(Side::Top, 1)), Failure::ForeignPit);
    for pit in [0, 7, 8, -1, 257, i64::MAX] {
        assert_eq!(refusal(app, |app| app.try_sow(Side::Bottom, pit)), Failure::NoSuchPit { pit });
    }
}

#[test]
fn a_move_out_of_turn() {
    let app = &mut App::first_launch();
    assert_eq!(refusal(app, |app| app.try_press("ai_reply")), Failure::OutOfTurn);
    app.sow(1);
    for side in [Side::Bottom, Side::Top] {
        assert_eq!(refusal(app, |app| app.try_sow(side, 2)), Failure::OutOfTurn);
    }
    assert_eq!(refusal(app, |app| app.try_press("hint")), Failure::OutOfTurn);
    app.open_mode("twoPlayers");
    app.sow(1);
    assert_eq!(refusal(app, |app| app.try_sow(Side::Bottom, 2)), Failure::ForeignPit);
    assert_eq!(refusal(app, |app| app.try_press("ai_reply")), Failure::OutOfTurn);
}

#[test]
fn a_move_after_the_end() {
    let app = &mut App::first_launch();
    app.finish_by(2);
    assert_eq!(refusal(app, |app| app.try_sow(Side::Bottom, 1)), Failure::GameOver);
    for command in ["ai_reply", "hint"] {
        assert_eq!(refusal(app, |app| app.try_press(command)), Failure::GameOver);
    }
    let ended = json!({ "line": app.view()["line"], "level": "easy", "deep": false });
    for command in ["try_position", "analyse"] {
        assert_eq!(refusal(app, |app| app.try_call(command, ended.clone())), Failure::GameOver);
    }
}

#[test]
fn a_stale_revision() {
    let app = &mut App::first_launch();
    app.sow(3);
    for revision in [app.revision() - 1, app.revision() + 1] {
        for command in ["make_move", "undo", "restart", "ai_reply", "hint"] {
            let arguments = json!({ "revision": revision, "side": "bottom", "pit": 1 });
            let failure = refusal(app, |app| app.try_call(command, arguments));
            assert_eq!(failure, Failure::StaleRevision);
        }
    }
}

#[test]
fn a_malformed_command_names_its_cause() {
    let app = &mut App::first_launch();
    let board = |pits, stones| json!({ "setup": custom(Rules::default(), pits, stones, None) });
    let illegal = json!({ "line": line("1,1,1:0/1,1,1:0/b", "33", Rules::default()) });
    let game = line("4,4,4,4,4,4:0/4,4,4,4,4,4:0/b", "36", Rules::default());
    let instead = |ply: u8, pit: u8| json!({ "line": game, "ply": ply, "pit": pit });
    for (command, arguments, cause) in [
        ("cheat", Value::Null, "unknown variant `cheat`"),
        ("undo", json!([0]), "must be an object"),
        ("make_move", json!({ "revision": 0, "side": "bottom" }), "missing field `pit`"),
        ("make_move", json!({ "revision": 0, "side": "bottom", "pit": 1.5 }), "1.5"),
        ("new_game", json!({ "setup": { "mode": "quick", "level": "god" } }), "god"),
        ("new_game", board(2, 4), "3 to 7 pits"),
        ("new_game", board(8, 4), "3 to 7 pits"),
        ("new_game", board(6, 0), "1 to 8 stones"),
        ("new_game", board(6, 9), "1 to 8 stones"),
        ("study", illegal.clone(), r#""moveFromEmptyPit","args":{"number":2,"pit":3}"#),
        ("review", illegal, r#""moveFromEmptyPit","args":{"number":2,"pit":3}"#),
        ("try_move", instead(2, 1), "no move at that ply"),
        ("try_move", instead(1, 3), r#""emptyPit","args":{"pit":3}"#),
        ("try_move", instead(0, 7), r#""noSuchPit","args":{"pit":7}"#),
        ("try_move", instead(0, 0), r#""noSuchPit","args":{"pit":0}"#),
    ] {
        let message = refusal(app, |app| app.try_call(command, arguments)).to_string();
        assert!(message.contains(cause), "{command}: {message}");
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    let app = &mut App::first_launch();
    for (link, cause) in [
        ("", "linkNamesNothing"),
        ("mancala://open", "linkNamesNothing"),
        ("mancala://erase?daily=1", "linkUnknown"),
        ("mancala://open?daily=2", "linkBadDaily"),
        ("?daily=1&daily=1", r#""linkRepeats","args":{"key":"daily"}"#),
        ("?daily=1&moves=3", "linkNamesBoth"),
        ("?position=%FF%00", "noPosition"),
        ("?moves=33", r#""moveFromEmptyPit","args":{"number":2,"pit":3}"#),
        ("?moves=3&rules=skip,all,single", r#""unknownRule","args":{"text":"all""#),
        (&"?moves=1".repeat(3000), "linkTooLong"),
    ] {
        let failure = refusal(app, |app| app.try_call("open_link", json!({ "link": link })));
        assert!(failure.to_string().contains(cause), "{failure:?}");
    }
}

#[test]
fn the_ui_gets_a_code_and_its_arguments() {
    let sent = json!(Failure::EmptyPit { pit: 3 });
    assert_eq!(sent, json!({ "code": "emptyPit", "args": { "pit": 3 } }));
}

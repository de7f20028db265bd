//! The analysis board loses no work.

use mancala_rules::Rules;
use mancala_session::Failure;
use mancala_tests::App;
use mancala_tests::games::line;
use serde_json::{Value, json};

const CLASSIC: &str = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";

fn open(app: &mut App, moves: &str) -> Value {
    app.call("open_analysis", json!({ "line": line(CLASSIC, moves, Rules::default()) }))
}

pub fn change(app: &mut App, view: &Value, changes: Value) -> Value {
    let mut view = view.clone();
    for change in changes.as_array().unwrap() {
        view = app.call("change_analysis", json!({ "id": view["id"], "change": change }));
    }
    view
}

/// The moves that are shown, and how many of them have been played.
pub fn place(view: &Value) -> (&str, u64) {
    (view["study"]["line"]["moves"].as_str().unwrap(), view["ply"].as_u64().unwrap())
}

pub fn edit(position: &Value) -> Value {
    json!({ "edit": { "position": position, "caret": { "place": 3, "tens": 1 } } })
}

pub fn resume(app: &mut App) -> Value {
    app.call("resume_analysis", Value::Null)
}

#[test]
fn a_side_line_leaves_the_game_whole_and_both_survive_a_restart() {
    let app = &mut App::first_launch();
    let opened = open(app, "3621");
    let aside = change(app, &opened, json!([{ "goTo": 1 }, { "sow": 1 }, { "sow": 2 }]));
    assert_eq!((place(&aside), &aside["onSideLine"]), (("312", 3), &json!(true)));

    app.reopen();
    assert_eq!(app.view()["analysisOpen"], true);
    assert_eq!(resume(app), aside);
    let back = change(app, &aside, json!(["switchLine"]));
    assert_eq!(place(&back), ("3621", 1));
    // Sowing a line's own move follows it.
    assert_eq!(place(&change(app, &back, json!([{ "sow": 1 }]))), ("312", 2));
    assert_eq!(place(&change(app, &back, json!([{ "goTo": 1 }, { "sow": 6 }]))), ("3621", 2));
    assert_eq!(place(&change(app, &back, json!(["switchLine"]))), ("312", 3));

    let beyond = change(app, &back, json!(["switchLine", { "goTo": 99 }, { "sow": 2 }]));
    assert_eq!(place(&change(app, &beyond, json!(["switchLine"]))), ("3621", 4));
    let refused = json!({ "id": back["id"], "change": { "sow": 9 } });
    assert_eq!(app.try_call("change_analysis", refused), Err(Failure::NoSuchPit { pit: 9 }));
}

#[test]
fn moves_entered_on_a_bare_position_become_its_game() {
    let app = &mut App::first_launch();
    let opened = open(app, "");
    let entered = change(app, &opened, json!([{ "sow": 3 }, { "sow": 6 }]));
    assert_eq!(entered["hasSideLine"], false);
    let back = change(app, &entered, json!([{ "goTo": 0 }, { "sow": 1 }, "switchLine"]));
    assert_eq!(place(&back), ("36", 0));
}

#[test]
fn opening_another_board_sets_work_aside_and_drops_only_untouched_copies() {
    let app = &mut App::first_launch();
    app.sow(3);
    assert_eq!(place(&resume(app)), ("3", 1));
    app.call("close_analysis", Value::Null);
    assert_eq!(app.view()["analysisOpen"], false);
    app.sow(6);
    let current = resume(app);
    assert_eq!((place(&current), &current["earlier"]), (("36", 2), &json!([])));

    let worked = change(app, &current, json!([{ "goTo": 0 }, { "sow": 2 }]));
    let link = open(app, "1");
    app.call("close_analysis", Value::Null);
    app.reopen();
    assert_eq!(resume(app), link);
    assert_eq!(link["earlier"][0]["id"], worked["id"]);
    // So, too, when another tab still shows the earlier board.
    assert_eq!(place(&change(app, &worked, json!([{ "sow": 1 }]))), ("21", 2));

    let again = open(app, "36");
    assert_eq!((place(&again), &again["hasSideLine"]), (("36", 2), &json!(true)));
    assert_eq!(again["earlier"].as_array().unwrap().len(), 1);
}

#[test]
fn as_many_boards_are_kept_as_the_player_is_told() {
    let app = &mut App::first_launch();
    let open = |stones| {
        let line = line(&format!("{stones}:0/1:0/b"), "", Rules::default());
        app.call("open_analysis", json!({ "line": line }))
    };
    let last = (1..=25).map(open).last().unwrap();
    assert_eq!(last["kept"], last["earlier"].as_array().unwrap().len() + 1);
    assert_eq!(last["earlier"][18]["board"]["position"], "6:0/1:0/b");
}

#[test]
fn the_editor_keeps_its_position_and_the_game() {
    let app = &mut App::first_launch();
    let opened = open(app, "3621");
    let unchanged = change(app, &opened, json!([{ "goTo": 2 }, "openEditor", "finishEditor"]));
    assert_eq!((place(&unchanged), &unchanged["earlier"]), (("3621", 2), &json!([])));

    let mut position = unchanged["editor"]["position"].clone();
    position["pits"] = 3.into();
    position["bottom"]["pits"][0] = 120.into();
    let editing = change(app, &opened, json!(["openEditor", edit(&position)]));
    assert_eq!(editing["editor"]["notation"], "120,4,0:2/5,5,5:0/t");
    let finish = json!({ "id": editing["id"], "change": "finishEditor" });
    assert!(app.try_call("change_analysis", finish).unwrap_err().to_string().contains("120"));
    app.reopen();
    assert_eq!(resume(app), editing);
    assert_eq!(change(app, &opened, json!(["leaveEditor", "openEditor"])), editing);

    position["bottom"]["pits"][0] = 9.into();
    let set_up = change(app, &opened, json!([edit(&position), "finishEditor"]));
    assert_eq!(set_up["study"]["text"], "9,4,0:2/5,5,5:0/t skip,standard,single");
    assert_eq!(change(app, &opened, json!(["show"]))["study"], opened["study"]);
}

#[test]
fn a_daily_board_stays_off_it_until_its_first_finish() {
    let app = &mut App::first_launch();
    app.open_mode("daily");
    let view = resume(app);
    assert_eq!(
        (&view["withheld"], &view["study"]["line"]["position"]),
        (&json!(true), &json!(CLASSIC))
    );
}

#[test]
fn a_damaged_board_costs_no_other() {
    let app = &mut App::first_launch();
    open(app, "36");
    open(app, "1");
    let mut save = app.document();
    save["analysis"]["boards"][1]["game"]["moves"] = "33".into();
    save["analysis"]["boards"][0]["ply"] = 99.into();
    assert_eq!(place(&resume(&mut App::open(Some(&save.to_string()), None))), ("36", 2));
}

#[test]
fn two_tabs_each_fill_an_empty_editor_and_solve_their_own() {
    let app = &mut App::first_launch();
    let empty = json!({ "pits": 1, "rules": Rules::default() });
    let tabs = [1, 2].map(|stones| (stones, app.call("enter_position", empty.clone())));
    let filled = tabs.map(|(stones, view)| {
        let mut position = view["editor"]["position"].clone();
        (position["bottom"]["pits"][0], position["top"]["pits"][0]) = (stones.into(), 5.into());
        change(app, &view, json!([edit(&position)]))
    });
    let solved = filled.map(|view| change(app, &view, json!(["finishEditor"]))["study"].take());
    assert_eq!(solved.map(|it| it["line"]["position"].clone()), ["1:0/5:0/b", "2:0/5:0/b"]);
}

#[test]
fn play_goes_on_from_the_side_that_was_solved_for() {
    let app = &mut App::first_launch();
    let line = line(CLASSIC, "36", Rules::default());
    app.call("try_position", json!({ "line": line, "level": "easy", "side": "top" }));
    app.reopen();
    let view = app.view();
    assert_eq!((&view["game"]["yourSide"], &view["thinking"]), (&json!("top"), &json!(false)));
}

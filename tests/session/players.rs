use mancala_rules::{Rules, Side};
use mancala_tests::App;
use mancala_tests::games::{custom, tally};
use serde_json::{Value, json};

fn type_names(app: &mut App, names: [&str; 2]) {
    app.call("set_preferences", json!({ "preferences": { "names": names } }));
}

fn names(app: &App) -> Value {
    app.view()["game"]["names"].clone()
}

fn ann_and_bo() -> App {
    let mut app = App::first_launch();
    app.open_mode("twoPlayers");
    type_names(&mut app, ["Ann", "Bo"]);
    app
}

#[test]
fn a_finished_game_keeps_its_names_and_the_next_takes_the_new_ones() {
    let mut app = ann_and_bo();
    app.finish_by(4);
    type_names(&mut app, ["Cy", "Bo"]);
    app.reopen();
    assert_eq!(names(&app), json!(["Ann", "Bo"]));
    assert_eq!(app.view()["result"]["nextStep"]["kind"], "swapSides");

    app.press("swap_sides");
    assert_eq!((names(&app), app.moves()), (json!(["Bo", "Cy"]), String::new()));
    let kept = &app.call("get_records", Value::Null)["recent"][0];
    assert_eq!(
        json!([kept["names"], kept["winner"], kept["by"]]),
        json!([["Ann", "Bo"], "bottom", 4])
    );
}

#[test]
fn swapping_sides_leaves_the_names_of_another_modes_game_alone() {
    let mut app = ann_and_bo();
    app.new_game(custom(Rules::default(), 4, 3, None));
    app.sow(1);
    app.open_mode("twoPlayers");
    app.press("swap_sides");
    app.open_mode("custom");
    assert_eq!(names(&app), json!(["Ann", "Bo"]));
    app.press("restart");
    assert_eq!(names(&app), json!(["Ann", "Bo"]));
    app.press("swap_sides");
    assert_eq!(names(&app), json!(["Bo", "Ann"]));
}

#[test]
fn nobody_swaps_sides_with_the_computer() {
    assert_eq!(
        App::first_launch().refusal("swap_sides", json!({ "revision": 0 }))["code"],
        "badRequest"
    );
}

#[test]
fn turns_undo_and_records_follow_your_side() {
    let mut app = App::first_launch();
    app.edit_save(|save| save["games"]["classic"]["yourSide"] = "top".into());
    assert_eq!(app.view()["game"]["opponent"], json!({ "kind": "computer", "level": "easy" }));
    app.await_reply();
    assert_eq!(app.position().turn(), Some(Side::Top));
    let opening = app.moves();
    app.sow(app.position().legal_pits(Rules::default()).next().unwrap().number());
    app.await_reply();
    app.press("undo");
    assert_eq!(app.moves(), opening);

    app.play_out();
    let margin = app.position().margin(Side::Top);
    let [wins, losses, draws] = [margin > 0, margin < 0, margin == 0].map(u32::from);
    let best = Some(margin).filter(|&margin| margin > 0);
    let mut expected = tally(wins, losses, draws, best);
    expected["bestHelp"] = json!({ "hint": false, "undo": true });
    assert_eq!(app.records()["classic"]["easy"], expected);
}

#[test]
fn a_capture_and_a_sweep_name_the_store_that_receives_them() {
    let mut app = App::first_launch();
    app.practise("0,2,1:0/1,0,0:0/t", Rules::default(), None);
    app.sow(1);
    let events = app.update["events"].as_array().unwrap();
    let into = |kind| &events.iter().find(|event| event["kind"] == kind).unwrap()["into"];
    assert_eq!(*into("capture"), json!({ "side": "top", "pit": null }));
    assert_eq!(*into("sweep"), json!({ "side": "bottom", "pit": null }));
    assert_eq!(app.view()["board"]["ending"], json!({ "winner": "top", "by": 2 }));
}

#[test]
fn the_board_has_every_pit_of_the_last_turn() {
    let mut app = ann_and_bo();
    let place = |side, pit| json!({ "side": side, "pit": pit });
    assert_eq!(app.view()["board"]["lastTurn"], json!([]));
    [3, 6].into_iter().for_each(|pit| app.sow(pit));
    assert_eq!(app.view()["board"]["lastTurn"], json!([place("bottom", 3), place("bottom", 6)]));
    app.sow(1);
    assert_eq!(app.view()["board"]["lastTurn"], json!([place("top", 1)]));
}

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
    assert_eq!((names(&app), app.moves()), (json!(["Cy", "Bo"]), String::new()));
    assert_eq!(app.position().turn(), Some(Side::Top));
    let kept = &app.call("get_records", Value::Null)["recent"][0];
    assert_eq!(
        json!([kept["names"], kept["winner"], kept["by"]]),
        json!([["Ann", "Bo"], "bottom", 4])
    );
}

fn score(app: &App) -> Value {
    json!([app.view()["sitting"]["wins"], app.view()["sitting"]["draws"]])
}

#[test]
fn a_sitting_counts_each_game_once_whoever_starts_and_is_no_record() {
    let (mut app, mut wins, mut draws) = (ann_and_bo(), [0, 0], 0);
    let records = app.records();
    for (opening, next) in [(1, "swap_sides"), (1, "restart"), (6, "swap_sides")] {
        let first = app.position().turn().unwrap();
        app.sow(opening);
        app.play_out();
        match app.position().margin(Side::Bottom) {
            0 => draws += 1,
            margin => wins[usize::from(margin < 0)] += 1,
        }
        app.reopen();
        assert_eq!(score(&app), json!([wins, draws]));
        app.press(next);
        assert_eq!(app.position().turn(), Some(if next == "restart" { first } else { !first }));
        app.sow(1);
        app.press("restart");
        assert_eq!((score(&app), names(&app)), (json!([wins, draws]), json!(["Ann", "Bo"])));
    }
    assert_eq!((wins, draws), ([1, 1], 1));
    assert_eq!((app.records(), &app.view()["offersUndo"]), (records, &json!(false)));
}

#[test]
fn a_sitting_ends_with_a_long_break_or_other_names_and_player_1_starts_the_next() {
    type Break = fn(&mut App);
    let meanwhile: [(Break, bool); 3] = [
        (|app| app.set_clock("2027-01-15 15:00"), true),
        (|app| app.set_clock("2027-01-15 15:01"), false),
        (|app| type_names(app, ["Cy", "Bo"]), false),
    ];
    for (pass_the_time, goes_on) in meanwhile {
        let mut app = ann_and_bo();
        app.press("swap_sides");
        app.play_out();
        pass_the_time(&mut app);
        app.press("restart");
        assert_eq!(app.view()["sitting"].is_object(), goes_on);
        assert_eq!(app.position().turn(), Some(if goes_on { Side::Top } else { Side::Bottom }));
    }
}

#[test]
fn a_head_start_stays_with_its_player_and_an_undone_end_leaves_the_sitting() {
    let (mut app, mut setup) = (ann_and_bo(), custom(Rules::default(), 3, 1, None));
    setup["custom"]["headStart"] = json!([0, 7]);
    app.new_game(setup);
    assert_eq!(app.position().to_string(), "1,1,1:0/1,1,1:7/b");
    app.play_out();
    assert_eq!(score(&app), json!([[0, 1], 0]));
    app.press("undo");
    assert!(app.view()["sitting"].is_null());
    app.play_out();
    app.press("swap_sides");
    app.reopen();
    assert_eq!(app.position().to_string(), "1,1,1:0/1,1,1:7/t");
    assert_eq!(score(&app), json!([[0, 1], 0]));
    let choices = &app.view()["custom"];
    assert_eq!(json!([choices["stones"], choices["headStart"]]), json!([1, [0, 7]]));
}

#[test]
fn a_head_start_that_no_board_can_hold_is_refused() {
    for (pits, stones, head_start, fair) in [(6, 4, 13, false), (7, 8, 9, false), (6, 4, 1, true)] {
        let mut setup = custom(Rules::default(), pits, stones, None);
        setup["custom"]["headStart"] = json!([head_start, 0]);
        setup["custom"]["fairStart"] = fair.into();
        assert!(App::first_launch().try_call("new_game", json!({ "setup": setup })).is_err());
    }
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

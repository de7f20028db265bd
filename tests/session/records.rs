use mancala_rules::Rules;
use mancala_tests::App;
use mancala_tests::games::{classic, custom, helped, quick, tally};
use serde_json::{Value, json};

#[test]
fn classic_and_quick_keep_a_tally_and_the_largest_win_for_each_level() {
    let mut app = App::first_launch();
    for margin in [4, 10, -20, 0, 6] {
        app.new_game(classic("easy", "bottom"));
        app.finish_by(margin);
        assert_eq!(app.view()["result"]["newBest"], [4, 10].contains(&margin));
    }
    app.new_game(classic("master", "top"));
    app.finish_by(-2);
    app.new_game(quick("easy"));
    app.finish_by(2);

    let records = app.records();
    let classic = json!({ "easy": tally(3, 1, 1, Some(10)), "master": tally(0, 1, 0, None) });
    assert_eq!(records["classic"], classic);
    assert_eq!(records["quick"], json!({ "easy": tally(1, 0, 0, Some(2)) }));
}

#[test]
fn win_undo_reopen_and_win_again_is_one_win() {
    let mut app = App::first_launch();
    app.finish_by(6);
    let moves = app.moves();
    app.press("undo");
    app.reopen();
    for pit in moves.bytes().skip(app.moves().len()) {
        app.sow(pit - b'0');
    }
    assert_eq!(app.view()["result"]["countedBefore"], true);
    assert_eq!(app.records()["classic"]["easy"], tally(1, 0, 0, Some(6)));
    assert_eq!(app.document()["recent"].as_array().unwrap().len(), 1);
}

#[test]
fn finishing_again_can_only_improve_a_best_margin() {
    let mut app = App::first_launch();
    for (margin, best) in [(-4, None), (8, Some(8)), (2, Some(8)), (0, Some(8))] {
        app.finish_by(margin);
        let tally = tally(0, 1, 0, best);
        let marked = if best.is_some() { helped(tally, true, false) } else { tally };
        assert_eq!(app.records()["classic"]["easy"], marked);
        app.press("undo");
    }
}

#[test]
fn a_game_with_undo_and_hints_counts() {
    let mut app = App::first_launch();
    app.sow(3);
    app.press("undo");
    let pit = app.approach_end(2);
    app.press("hint");
    app.sow(pit);
    assert_eq!(app.records()["classic"]["easy"], helped(tally(1, 0, 0, Some(2)), true, true));
    assert_eq!(app.view()["result"]["help"], json!({ "undo": true, "hint": true }));

    app.press("restart");
    app.finish_by(2);
    assert_eq!(app.records()["classic"]["easy"], tally(2, 0, 0, Some(2)), "the same, unaided");
}

#[test]
fn both_ends_of_an_undone_game_are_listed_and_the_second_is_marked() {
    let mut app = App::first_launch();
    app.finish_by(-4);
    app.press("undo");
    app.finish_by(18);
    app.reopen();
    let book = app.call("get_records", Value::Null);
    let ends = book["recent"].as_array().unwrap().iter();
    let ends = ends.map(|end| json!([end["winner"], end["by"], end["again"], end["help"]["undo"]]));
    assert_eq!(
        Value::from_iter(ends),
        json!([["bottom", 18, true, true], ["top", 4, false, false]])
    );
}

#[test]
fn asking_the_analysis_board_about_the_game_in_progress_is_a_hint() {
    let mut app = App::first_launch();
    app.patience = 1;
    let start = app.view()["line"].clone();
    app.approach_end(2);
    for (line, is_hint) in [(start, false), (app.view()["line"].clone(), true)] {
        app.call("analyse", json!({ "line": line, "deep": false }));
        app.reopen();
        assert_eq!(app.document()["games"]["classic"]["help"]["hint"], is_hint);
    }
}

#[test]
fn two_players_house_rules_typed_positions_and_games_left_count_nowhere() {
    let mut app = App::first_launch();
    let none = app.records();
    app.approach_end(10);
    app.new_game(classic("hard", "bottom"));
    for setup in [json!({ "mode": "twoPlayers" }), custom(Rules::default(), 6, 4, Some("easy"))] {
        app.new_game(setup);
        app.finish_by(10);
    }
    app.practise("4,4,4,4,4,4:0/4,4,4,4,4,4:0/b", Rules::default(), Some("easy"));
    app.finish_by(10);
    assert_eq!(app.records(), none);
}

#[test]
fn resetting_clears_records_and_finished_games_and_keeps_each_modes_game() {
    let mut app = App::first_launch();
    let none = app.records();
    app.finish_daily_by(2);
    app.open_mode("classic");
    app.finish_by(6);
    let line = app.view()["line"].clone();
    app.call("reset_records", Value::Null);
    app.reopen();
    assert_eq!((app.records(), app.document()["recent"].take()), (none, json!([])));
    let result = &app.view()["result"];
    assert_eq!(
        json!([app.view()["line"], result["tally"], result["newBest"]]),
        json!([line, null, false])
    );

    app.press("undo");
    app.finish_by(4);
    assert_eq!(app.records()["classic"]["easy"], helped(tally(1, 0, 0, Some(4)), true, false));
}

#[test]
fn the_book_lists_the_levels_that_were_played() {
    let mut app = App::first_launch();
    app.new_game(quick("steady"));
    app.finish_by(-2);
    let steady = json!({ "steady": tally(0, 1, 0, None) });
    assert_eq!(
        app.call("get_records", Value::Null)["played"],
        json!({ "classic": {}, "quick": steady })
    );
}

#[test]
fn the_last_50_games_are_kept_for_review_newest_first() {
    let mut app = App::first_launch();
    app.new_game(quick("easy"));
    let played = Vec::from_iter((0..53).map(|_| {
        app.press("restart");
        app.play_out();
        app.view()["line"].clone()
    }));
    app.reopen();
    let book = app.call("get_records", Value::Null);
    let kept = book["recent"].as_array().unwrap().iter().map(|game| &game["line"]);
    assert!(kept.eq(played.iter().rev().take(50)));
}

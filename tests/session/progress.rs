//! What the view makes of the games that a player has finished.

use mancala_tests::App;
use mancala_tests::games::quick;
use serde_json::{Value, json};

fn next_step(app: &mut App, setup: &Value, margin: i32) -> Value {
    app.new_game(setup.clone());
    app.finish_by(margin);
    app.view()["result"]["nextStep"].clone()
}

#[test]
fn three_losses_running_offer_an_easier_opponent() {
    let app = &mut App::first_launch();
    let mut steps = |level, margins: &[i32]| {
        Vec::from_iter(
            margins.iter().map(|&margin| next_step(app, &quick(level), margin)["level"].take()),
        )
    };
    assert_eq!(
        json!(steps("medium", &[-2, -2, 0, -2, -2, -4])),
        json!([null, null, null, null, null, "steady"])
    );
    assert_eq!(json!(steps("beginner", &[-2, -2, -2])), json!([null, null, null]));
}

#[test]
fn yesterdays_daily_result_leads_to_todays_board() {
    let mut app = App::first_launch();
    app.finish_daily_by(2);
    assert_eq!(app.view()["result"]["nextStep"]["kind"], "again");
    app.set_clock("2027-01-16 00:03");
    app.refresh();
    assert_eq!(app.view()["result"]["nextStep"]["kind"], "todaysDaily");
}

#[test]
fn direction_marks_go_after_three_finished_games() {
    let mut app = App::first_launch();
    for shown in [true, true, false] {
        next_step(&mut app, &json!({ "mode": "twoPlayers" }), 2);
        assert_eq!(app.view()["directionMarks"], shown);
    }
}

#[test]
fn a_daily_may_be_analysed_exactly_when_it_gives_hints() {
    let mut app = App::first_launch();
    let is_open = |app: &mut App| {
        let can_hint = app.view()["canHint"].clone();
        json!([app.call("open_analysis", Value::Null)["withheld"] == false, can_hint])
    };
    app.open_mode("daily");
    assert_eq!(is_open(&mut app), json!([false, false]));
    app.finish_by(-2);
    app.press("restart");
    assert_eq!(is_open(&mut app), json!([true, true]));
}

#[test]
fn a_day_keeps_the_try_that_set_its_best() {
    let mut app = App::first_launch();
    [-4, 16, 2].into_iter().for_each(|margin| app.finish_daily_by(margin));
    assert_eq!(
        app.view()["daily"]["day"],
        json!({ "tries": 3, "first": -4, "best": 16, "bestTry": 2 })
    );
}

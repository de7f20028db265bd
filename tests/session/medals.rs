//! Medals, the last challenge, and the next thing to win.

use mancala_engine::{APP_MEMORY, Engine, Level, Progress, SLICE_NODES, Task};
use mancala_rules::{Line, Rules};
use mancala_tests::App;
use mancala_tests::games::{classic, custom, quick, tally};
use serde_json::{Value, json};

use crate::FIRST_FORMAT;

fn shelf(app: &mut App) -> Value {
    app.call("get_records", Value::Null)["shelf"].take()
}

fn end(app: &mut App, setup: Value, margin: i32) -> Value {
    app.new_game(setup);
    app.finish_by(margin);
    app.view()["result"].clone()
}

fn challenge(number: u8) -> Value {
    json!({ "mode": "classic", "level": "master", "fairStart": number })
}

/// The goal as a few words, and whether it needs another game than this one.
fn goal(result: &Value) -> (String, bool) {
    let aim = &result["goal"]["aim"];
    let parts = [
        &aim["kind"],
        &aim["award"]["medal"],
        &aim["award"]["level"],
        &aim["level"],
        &aim["number"],
    ];
    let words =
        parts.into_iter().filter(|it| !it.is_null()).map(|it| it.to_string().replace('"', ""));
    (Vec::from_iter(words).join(" "), !result["goal"]["setup"].is_null())
}

/// Plays the game on the board as a strong player would, with an engine that the app cannot see.
fn play_well(app: &mut App, engine: &mut Engine) {
    let slices = match app.view()["game"]["opponent"]["level"].as_str() {
        Some("hard" | "master") => 16,
        Some("medium") => 3,
        _ => 1,
    };
    app.await_reply();
    loop {
        let line: Line = serde_json::from_value(app.view()["line"].clone()).unwrap();
        let Some(task) = Task::choose(line.end(), line.rules(), Level::Master, 0) else { return };
        engine.begin(task.following(&line));
        (0..slices).find(|_| engine.step(SLICE_NODES) == Progress::Done);
        while engine.owes_proof() {
            engine.step(SLICE_NODES);
        }
        app.sow(engine.answer().unwrap().best().number());
        app.await_reply();
    }
}

/// Master has little time here. That no more time lets it win a fair start is proved by
/// `mancala-cli fair-starts --prove`.
#[test]
fn every_medal_can_be_earned_in_the_game_that_the_shelf_deals_for_it() {
    const TRIES: usize = 20;
    let (mut app, mut engine) =
        (App::first_launch(), Engine::with_shipped_data(APP_MEMORY).unwrap());
    app.patience = 0;
    let rungs = shelf(&mut app)["rungs"].as_array().unwrap().len();
    assert!(rungs >= Level::LADDER.len());
    for at in (0..rungs * 3).map(|index| format!("/rungs/{}/prizes/{}", index / 3, index % 3)) {
        let is_earned = (0..=TRIES).any(|_| {
            let prize = shelf(&mut app).pointer(&at).unwrap().clone();
            if prize["earned"] == false {
                app.new_game(prize["setup"].clone());
                play_well(&mut app, &mut engine);
            }
            prize["earned"] == true
        });
        assert!(is_earned, "{at}");
    }
}

#[test]
fn each_medal_asks_for_more_and_is_new_only_once() {
    let app = &mut App::first_launch();
    assert_eq!(end(app, classic("easy", "top"), 0)["medals"], json!([]));
    for (first, help, new) in [
        ("top", Some("hint"), json!(["bronze"])),
        ("top", Some("undo"), json!([])),
        ("bottom", None, json!(["silver"])),
        ("bottom", None, json!([])),
        ("top", None, json!(["gold"])),
    ] {
        app.new_game(classic("easy", first));
        if let Some(command) = help {
            app.approach_end(2);
            app.press(command);
        }
        app.finish_by(2);
        app.reopen();
        assert_eq!(app.view()["result"]["haul"]["medals"], new, "{first} {help:?}");
    }
    let all = json!(["bronze", "silver", "gold"]);
    assert_eq!(end(app, classic("medium", "top"), 2)["haul"]["medals"], all);
    assert_eq!(
        app.view()["ladders"]["classic"]["conquests"],
        json!({ "easy": all, "medium": all })
    );
    for (margin, new) in [(6, json!(["bronze", "silver"])), (8, json!(["gold"]))] {
        assert_eq!(end(app, classic("hard", "bottom"), margin)["haul"]["medals"], new);
    }

    app.call("reset_records", Value::Null);
    assert_eq!(app.view()["ladders"]["classic"]["conquests"], json!({}));
    assert_eq!(app.view()["result"]["haul"]["medals"], json!([]));
}

#[test]
fn no_other_game_earns_one_and_nor_does_a_second_end() {
    let app = &mut App::first_launch();
    for setup in [quick("easy"), custom(Rules::default(), 6, 4, Some("easy"))] {
        assert_eq!(end(app, setup, 2)["medals"], Value::Null);
    }
    app.finish_daily_by(2);
    end(app, classic("easy", "bottom"), -2);
    app.press("undo");
    app.finish_by(2);
    assert_eq!(app.view()["ladders"]["classic"]["conquests"], json!({}));
    assert_eq!(shelf(app)["stars"], 2);
}

#[test]
fn a_win_from_before_there_were_medals_has_earned_the_first() {
    let app = App::open(Some(FIRST_FORMAT), None);
    assert_eq!(app.view()["ladders"]["classic"]["conquests"]["easy"], json!(["bronze"]));
}

#[test]
fn a_result_names_the_next_thing_to_win_and_its_game() {
    let app = &mut App::first_launch();
    for (setup, margin, next, needs_another_game, step) in [
        (classic("easy", "bottom"), -2, "medal bronze easy", false, "again"),
        (classic("easy", "bottom"), 2, "medal bronze casual", true, "goal"),
        (classic("easy", "bottom"), -2, "medal gold easy", true, "again"),
        (classic("easy", "bottom"), 2, "medal gold easy", true, "goal"),
        (classic("easy", "top"), 2, "medal bronze casual", true, "goal"),
        (classic("beginner", "bottom"), 2, "medal bronze casual", true, "goal"),
        (classic("master", "top"), -2, "medal bronze master", true, "again"),
        (quick("hard"), 2, "firstWin master", true, "goal"),
        (quick("master"), 2, "firstWin medium", true, "goal"),
        (custom(Rules::default(), 6, 4, Some("hard")), 2, "medal bronze casual", true, "again"),
    ] {
        let result = end(app, setup.clone(), margin);
        assert_eq!(goal(&result), (next.into(), needs_another_game), "{setup} {margin}");
        assert_eq!(result["nextStep"]["kind"], step, "{setup} {margin}");
        let first = if next.contains("gold") { "top" } else { "bottom" };
        assert!(!needs_another_game || result["goal"]["setup"]["first"] == first, "{setup}");
    }
}

#[test]
fn beating_master_leads_to_the_fair_starts_and_the_last_of_them_ends_the_journey() {
    let app = &mut App::first_launch();
    let mut result = end(app, classic("master", "bottom"), 2);
    assert_eq!(result["finale"], "master");
    for number in 1..=21 {
        assert_eq!(goal(&result), (format!("fairStart {number}"), true));
        result = end(app, result["goal"]["setup"].clone(), 0);
        assert_eq!(app.view()["game"]["fairStart"], number);
        let medals = if number == 1 { json!(["gold"]) } else { json!([]) };
        assert_eq!(result["haul"], json!({ "medals": medals, "fairStart": true }));
        assert_eq!(result["finale"], json!((number == 21).then_some("fairStarts")));
    }
    assert_eq!(app.records()["classic"], json!({ "master": tally(1, 0, 0, Some(2)) }));
    assert_eq!(shelf(app)["finale"], "fairStarts");

    for level in ["hard", "medium", "steady", "casual", "easy", "beginner"] {
        assert_eq!(goal(&result).0, format!("medal bronze {level}"));
        result = end(app, classic(level, "top"), 8);
        assert_eq!(result["finale"], Value::Null);
    }
    assert_eq!(goal(&result), ("daily".into(), false));
}

#[test]
fn a_fair_start_that_is_lost_or_helped_is_not_held_and_restart_deals_it_again() {
    let app = &mut App::first_launch();
    assert_eq!(goal(&end(app, challenge(7), -2)), ("fairStart 7".into(), false));
    app.press("restart");
    app.approach_end(0);
    app.press("undo");
    app.finish_by(0);
    assert_eq!(goal(&app.view()["result"]), ("fairStart 7".into(), false));
    assert_eq!(end(app, challenge(7), 2)["medals"], json!(["gold"]), "it is no win at Classic");

    let mut against_easy = challenge(1);
    against_easy["level"] = "easy".into();
    for setup in [challenge(0), challenge(22), against_easy] {
        assert_eq!(app.refusal("new_game", json!({ "setup": setup }))["code"], "badRequest");
    }
}

#[test]
fn the_medal_at_stake_is_the_best_that_the_game_can_still_win() {
    let app = &mut App::first_launch();
    assert_eq!(app.view()["atStake"], Value::Null);
    let won =
        json!([{ "medal": "bronze", "feat": "win" }, { "medal": "silver", "feat": "unaided" }]);
    assert_eq!(end(app, classic("easy", "bottom"), 2)["won"], won);
    app.press("restart");
    assert_eq!(app.view()["atStake"], Value::Null);
    app.new_game(classic("easy", "top"));
    app.approach_end(2);
    assert_eq!(app.view()["atStake"], json!({ "medal": "gold", "feat": "second" }));
    app.press("undo");
    assert_eq!(app.view()["atStake"], Value::Null);
}

#[test]
fn avalanches_gold_is_at_stake_only_until_a_first_turn_falls_short() {
    let app = &mut App::first_launch();
    let result = end(app, json!({ "mode": "avalanche", "level": "easy" }), 2);
    assert_eq!(result["haul"]["medals"], json!(["bronze", "silver"]));
    app.press("restart");
    assert_eq!(app.view()["atStake"], json!({ "medal": "gold", "feat": "halfInOneTurn" }));
    app.play_turn();
    assert_eq!(app.view()["atStake"], Value::Null);
    assert_eq!(app.view()["ladders"]["classic"]["conquests"], json!({}));
}

#[test]
fn mangalas_master_cannot_be_beaten_so_its_medals_are_for_draws() {
    let app = &mut App::first_launch();
    let against = |level, first| json!({ "mode": "mangala", "level": level, "first": first });
    assert_eq!(end(app, against("hard", "bottom"), 0)["medals"], json!([]));
    assert_eq!(goal(&end(app, against("master", "bottom"), -2)).0, "medal bronze master");

    let result = end(app, against("master", "bottom"), 0);
    assert_eq!(result["haul"]["medals"], json!(["bronze", "silver"]));
    assert_eq!(goal(&result), ("medal gold master".into(), true));
    app.reopen();
    app.new_game(result["goal"]["setup"].clone());
    assert_eq!(app.view()["atStake"], json!({ "medal": "gold", "feat": "drawSecond" }));
    app.finish_by(0);
    assert_eq!(app.view()["result"]["medals"], json!(["bronze", "silver", "gold"]));
    assert_eq!(goal(&app.view()["result"]).0, "medal bronze hard");
}

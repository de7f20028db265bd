//! Daily's targets and stars. `./dev bench daily` checks ten years of them.

use mancala_engine::{APP_MEMORY, Engine, SLICE_NODES};
use mancala_rules::format_moves;
use mancala_tests::{App, targets};
use serde_json::{Value, json};

use crate::archive::open;
use crate::{FIRST_FORMAT, rows};

const GOLDEN: &str = include_str!("../fixtures/targets.tsv");
const TODAY: &str = "2027-01-15";

fn golden(date: &str) -> (i32, &'static str) {
    let [_, target, moves] = rows(GOLDEN).into_iter().find(|row| row[0] == date).unwrap();
    (target.parse().unwrap(), moves)
}

fn find(app: &mut App, date: &str) -> Value {
    app.call("find_target", json!({ "date": date }))
}

#[test]
fn the_targets_are_frozen_whatever_the_slices_the_data_and_earlier_searches() {
    let mut used = Engine::with_shipped_data(APP_MEMORY).unwrap();
    for [date, target, moves] in rows(GOLDEN) {
        let date = date.parse().unwrap();
        let (found, line) = targets::find(&mut Engine::new(0), date, 97);
        assert_eq!([found.to_string(), format_moves(&line)], [target, moves], "{date}");
        assert_eq!(targets::replay(&mut used, date, &line), found);
        assert_eq!(targets::find(&mut used, date, SLICE_NODES), (found, line));
    }
}

#[test]
fn one_star_for_finishing_two_for_winning_and_three_for_the_target_and_none_is_taken_back() {
    let (target, _) = golden(TODAY);
    let mut app = App::first_launch();
    assert_eq!(find(&mut app, TODAY)["stars"], 0);
    for (margin, stars) in [(-6, 1), (0, 1), (2, 2), (target - 2, 2), (target, 3), (-2, 3)] {
        app.finish_daily_by(margin);
        let board = &app.view()["daily"]["board"];
        assert_eq!([&board["target"], &board["stars"]], [target, stars], "{margin}");
    }
}

#[test]
fn the_line_is_hidden_until_a_player_reaches_the_target_which_playing_it_does() {
    let (target, moves) = golden(TODAY);
    let mut app = App::first_launch();
    open(&mut app, TODAY);
    assert!(!find(&mut app, TODAY).to_string().contains(&moves[..8]));
    app.finish_by(target - 2);
    assert_eq!(app.view()["daily"]["board"]["canWatch"], false);
    assert_eq!(app.refusal("watch_target", json!({ "date": TODAY }))["code"], "targetHidden");

    open(&mut app, TODAY);
    while let Some(pit) = moves.as_bytes().get(app.moves().len()) {
        app.sow(pit - b'0');
        app.await_reply();
    }
    assert_eq!(app.view()["result"]["margin"], target);
    assert_eq!(app.view()["daily"]["board"]["canWatch"], true);
    assert_eq!(app.call("watch_target", json!({ "date": TODAY }))["line"], app.view()["line"]);
}

#[test]
fn the_line_of_a_date_that_is_over_can_be_watched_unplayed() {
    let mut app = App::first_launch();
    app.set_clock("2027-01-16 00:00");
    let watched = app.call("watch_target", json!({ "date": TODAY }));
    assert_eq!(watched["line"]["moves"], golden(TODAY).1);
}

#[test]
fn days_played_under_release_1_get_their_stars_and_keep_them() {
    let (target, _) = golden("2027-01-14");
    for (best, stars) in [(-2, 1), (target - 2, 2), (target + 2, 3)] {
        let mut save: Value = serde_json::from_str(FIRST_FORMAT).unwrap();
        save["records"]["daily"]["days"]["2027-01-14"]["best"] = best.into();
        let mut app = App::open(Some(&save.to_string()), None);
        let (revision, stamp) =
            (app.revision(), app.call("get_records", Value::Null)["stamp"].take());
        assert_eq!(find(&mut app, "2027-01-14")["stars"], stars);

        // It has disturbed neither the board nor a request that is open.
        app.refresh();
        assert_eq!(app.revision(), revision);
        assert_eq!(app.call("get_records", Value::Null)["stamp"], stamp);
        app.reopen();
        assert_eq!(app.call("list_dailies", json!({ "date": TODAY }))[13]["stars"], stars);
    }
}

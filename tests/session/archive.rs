//! Daily's past dates, and the streak that they can and cannot keep.

use mancala_session::daily_position;
use mancala_tests::App;
use serde_json::{Value, json};

/// Every app starts on 2027-01-15.
pub fn open(app: &mut App, date: &str) {
    app.call("open_daily", json!({ "date": date }));
}

fn follow(app: &mut App, date: &str) {
    app.call("open_link", json!({ "link": format!("https://example.org/?daily={date}") }));
}

fn on_board(app: &App) -> (&str, String) {
    (app.view()["daily"]["board"]["date"].as_str().unwrap(), app.moves())
}

fn streak(app: &mut App) -> Value {
    app.refresh();
    json!([app.view()["daily"]["streak"], app.view()["daily"]["streakSaver"]])
}

fn finish_on_their_days(app: &mut App, dates: &[&str]) {
    for date in dates {
        app.set_clock(&format!("{date} 12:00"));
        app.finish_daily_by(-2);
    }
}

#[test]
fn any_date_from_number_1_opens_by_its_link_and_stays_through_a_relaunch() {
    for (date, number) in [("2026-01-01", 1), ("2026-12-31", 365), ("2027-01-15", 380)] {
        let mut app = App::first_launch();
        follow(&mut app, date);
        app.reopen();
        assert_eq!(app.position(), daily_position(date.parse().unwrap()));
        let board = &app.view()["daily"]["board"];
        assert_eq!(board["number"], number);
        assert_eq!(board["query"], format!("?daily={date}"));
    }
}

#[test]
fn a_past_date_gets_the_replies_that_it_got_on_its_day() {
    let (mut then, mut later) = (App::first_launch(), App::first_launch());
    then.open_mode("daily");
    later.set_clock("2029-06-01 12:00");
    follow(&mut later, "2027-01-15");
    [&mut then, &mut later].into_iter().for_each(App::play_out);
    assert_eq!(then.view()["line"], later.view()["line"]);
}

#[test]
fn a_date_to_come_or_before_the_first_or_cut_short_is_refused_and_changes_nothing() {
    let mut app = App::first_launch();
    let before = app.document();
    for (date, code) in [("2027-01-16", "dailyToCome"), ("2025-12-31", "dailyBeforeFirst")] {
        for command in ["open_daily", "find_target", "watch_target"] {
            assert_eq!(app.refusal(command, json!({ "date": date }))["code"], code);
        }
        let refusal = app.refusal("open_link", json!({ "link": format!("?daily={date}") }));
        assert_eq!(refusal["code"], code);
    }
    for date in ["2026-03-2", "2026-03", "2026-02-30", "26-03-02", "2026/03/02", "02-03-2026"] {
        let refusal = app.refusal("open_link", json!({ "link": format!("?daily={date}") }));
        assert_eq!(refusal["code"], "linkBadDaily", "{date}");
    }
    assert_eq!(app.document(), before);
}

#[test]
fn no_way_between_dates_costs_a_game_in_progress() {
    type Way = fn(&mut App);
    let ways_back: [Way; 4] = [
        |app| open(app, "2027-01-15"),
        |app| follow(app, "2027-01-15"),
        |app| app.open_mode("daily"),
        |app| follow(app, "1"),
    ];
    for back_to_today in ways_back {
        let mut app = App::first_launch();
        app.open_mode("daily");
        app.sow(1);
        follow(&mut app, "2026-05-05");
        app.sow(2);
        open(&mut app, "2026-06-06");
        app.sow(3);
        app.press("restart");
        assert_eq!(on_board(&app), ("2026-06-06", String::new()));
        app.finish_by(2);

        let export = app.export();
        let mut app = App::first_launch();
        app.call("import_save", json!({ "text": export }));
        back_to_today(&mut app);
        assert_eq!(on_board(&app), ("2027-01-15", "1".into()));
        open(&mut app, "2026-05-05");
        assert_eq!(on_board(&app), ("2026-05-05", "2".into()));
        let summary = app.call("inspect_import", json!({ "text": export }));
        assert_eq!(summary["current"]["gamesUnderWay"], 2);
    }
}

#[test]
fn a_month_lists_the_dates_that_can_be_played_with_their_results() {
    let mut app = App::first_launch();
    for margin in [-4, 2, 0] {
        open(&mut app, "2027-01-03");
        app.finish_by(margin);
    }
    open(&mut app, "2027-01-04");
    app.sow(1);
    let mut month = |date| app.call("list_dailies", json!({ "date": date }));
    let january = month("2027-01-31");
    let day = json!({ "tries": 3, "first": -4, "best": 2, "bestTry": 2, "late": true });
    assert_eq!([&january[2]["day"], &january[2]["stars"]], [&day, &json!(2)]);
    assert_eq!([&january[2]["underWay"], &january[3]["underWay"]], [false, true]);
    let lengths = ["2025-12-01", "2026-02-01", "2027-01-01", "2027-02-01"]
        .map(|date| month(date).as_array().unwrap().len());
    assert_eq!(lengths, [0, 28, 15, 0]);
}

#[test]
fn yesterdays_board_is_offered_while_it_would_keep_the_streak_and_does() {
    let mut app = App::first_launch();
    finish_on_their_days(&mut app, &["2027-01-15", "2027-01-16"]);
    app.set_clock("2027-01-17 23:59");
    assert_eq!(streak(&mut app), json!([2, null]));
    finish_on_their_days(&mut app, &["2027-01-18"]);
    assert_eq!(streak(&mut app), json!([2, "2027-01-17"]));

    // It is the deal that must be in time.
    open(&mut app, "2027-01-17");
    app.sow(1);
    app.set_clock("2027-01-19 00:01");
    assert_eq!(streak(&mut app), json!([1, null]));
    open(&mut app, "2027-01-17");
    app.finish_by(-2);
    assert_eq!(streak(&mut app), json!([4, null]));
}

#[test]
fn an_older_date_earns_stars_but_mends_no_streak_and_breaks_none() {
    let mut app = App::first_launch();
    finish_on_their_days(&mut app, &["2027-01-15", "2027-01-17", "2027-01-18"]);
    for date in ["2027-01-16", "2027-01-17"] {
        app.set_clock("2027-01-19 12:00");
        open(&mut app, date);
        app.finish_by(2);
        assert_eq!(app.view()["daily"]["board"]["stars"], 2);
        assert_eq!(streak(&mut app), json!([2, null]));
    }
}

#[test]
fn both_ends_of_an_undone_game_are_kept_for_review_beside_other_dates() {
    let mut app = App::first_launch();
    app.open_mode("daily");
    app.finish_by(2);
    app.press("undo");
    open(&mut app, "2026-05-05");
    app.finish_by(4);
    open(&mut app, "2027-01-15");
    app.finish_by(6);
    let recent = app.call("get_records", Value::Null)["recent"].take();
    assert_eq!(
        Vec::from_iter(recent.as_array().unwrap().iter().map(|game| &game["by"])),
        [6, 4, 2]
    );
}

#[test]
fn a_damaged_game_on_the_shelf_costs_no_other() {
    let mut app = App::first_launch();
    for date in ["2026-05-05", "2026-06-06", "2027-01-15"] {
        open(&mut app, date);
        app.sow(1);
    }
    app.backup = None;
    app.edit_save(|save| save["shelf"][0]["seed"] = "7".into());
    assert_eq!(app.view()["notices"], json!(["partLost"]));
    open(&mut app, "2026-06-06");
    assert_eq!(app.moves(), "1");
}

use std::collections::BTreeSet;

use chrono::NaiveDate;
use mancala_rules::{Position, Rules, Side};
use mancala_session::{Failure, daily_position};
use mancala_tests::App;
use mancala_tests::app::DAY_MS;
use mancala_tests::games::{helped, tally};
use serde_json::{Value, json};

use crate::rows;

const CYCLE: usize = 2861;

fn daily_at(time: &str) -> App {
    let mut app = App::first_launch();
    app.set_clock(time);
    app.open_mode("daily");
    app
}

fn cycle() -> impl Iterator<Item = Position> {
    NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().map(daily_position)
}

fn best_first_turn(position: Position) -> u8 {
    let after = position
        .legal_pits(Rules::default())
        .map(|pit| position.sow(pit, Rules::default()).unwrap());
    let banked = after.map(|next| match next.turn() {
        Some(Side::Bottom) if next.store(Side::Bottom) <= 4 => best_first_turn(next),
        _ => next.store(Side::Bottom),
    });
    banked.max().unwrap()
}

#[test]
fn the_layouts_and_mediums_replies_are_frozen() {
    for [date, position, moves] in rows(include_str!("../fixtures/daily.tsv")) {
        let mut app = daily_at(&format!("{date} 12:00"));
        assert_eq!(app.position().to_string(), position, "{date}");
        app.play_out();
        assert_eq!(app.moves(), moves, "{date}");
    }
}

#[test]
fn the_whole_cycle_is_frozen() {
    let text: String = cycle().take(CYCLE).map(|position| position.to_string()).collect();
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv), 11_840_919_169_385_910_069);
}

#[test]
fn the_dates_cycle_through_every_fair_row_but_classics_once() {
    let rows =
        (0..7_u32.pow(6)).map(|n| [0, 1, 2, 3, 4, 5].map(|i| (n / 7_u32.pow(i) % 7) as u8 + 1));
    let fair: BTreeSet<String> = rows
        .filter(|row| row.iter().sum::<u8>() == 24 && *row != [4; 6])
        .map(|row| Position::mirrored(&row, Side::Bottom).unwrap())
        .filter(|&position| (2..=4).contains(&best_first_turn(position)))
        .map(|position| position.to_string())
        .collect();
    assert_eq!(fair.len(), CYCLE);
    assert_eq!(fair, cycle().take(CYCLE).map(|position| position.to_string()).collect());
    assert!(cycle().take(CYCLE).eq(cycle().skip(CYCLE).take(CYCLE)));
}

#[test]
fn everyone_gets_the_same_replies_all_day_and_on_every_try() {
    let mut early = daily_at("2027-03-28 00:00");
    early.play_out();
    let mut late = daily_at("2027-03-28 23:59");
    late.entropy = 12345;
    late.press("restart");
    assert_eq!(late.view()["game"]["opponent"]["level"], "medium");
    late.play_out();
    assert_eq!(late.view()["line"], early.view()["line"]);
}

#[test]
fn a_link_opens_daily_and_keeps_the_classic_game() {
    for link in ["mancala://open?daily=1", "https://example.org/m/?utm_source=x&daily=1#top"] {
        let mut app = App::first_launch();
        app.sow(3);
        app.call("open_link", json!({ "link": link }));
        assert_eq!((app.mode(), app.position()), ("daily".into(), daily_position(app.today())));
        app.open_mode("classic");
        assert_eq!(app.moves(), "3");
    }
}

#[test]
fn a_game_that_ends_after_midnight_counts_for_the_day_it_was_dealt() {
    let mut app = daily_at("2027-01-15 23:58");
    let pit = app.approach_end(4);
    app.set_clock("2027-01-16 00:03");
    app.sow(pit);
    app.refresh();
    assert_eq!(app.view()["game"]["dealt"], "2027-01-15");
    assert_eq!(app.view()["result"]["margin"], 4);
    assert_eq!(app.view()["daily"]["day"], Value::Null);
    let days = json!({ "2027-01-15": { "tries": 1, "first": 4, "best": 4 } });
    assert_eq!(app.records()["daily"]["days"], days);
}

#[test]
fn an_open_app_follows_the_utc_date_and_counts_down_to_it() {
    let mut app = daily_at("2027-12-31 23:59");
    assert_eq!(app.view()["daily"]["msUntilNext"], 60_000);
    app.set_clock("2028-01-01 00:00");
    app.refresh();
    assert_eq!(app.view()["daily"]["msUntilNext"], DAY_MS);
    assert_eq!(app.view()["game"]["dealt"], "2028-01-01");
    assert_eq!(app.position(), daily_position(app.today()));
}

#[test]
fn an_earlier_dates_game_is_offered_only_if_begun_and_unfinished() {
    type Play = fn(&mut App);
    let stages: [(Play, &str); 3] = [
        (|_| {}, "2027-01-16"),
        (|app| app.sow(1), "2027-01-15"),
        (|app| app.finish_by(2), "2027-01-16"),
    ];
    for (play, shown) in stages {
        let mut app = daily_at("2027-01-15 12:00");
        play(&mut app);
        app.open_mode("classic");
        app.set_clock("2027-01-16 12:00");
        app.open_mode("daily");
        assert_eq!(app.view()["game"]["dealt"], shown);
        app.call("new_daily", Value::Null);
        assert_eq!((app.position(), app.moves()), (daily_position(app.today()), String::new()));
    }
}

#[test]
fn restart_deals_todays_board() {
    let mut app = daily_at("2027-01-15 12:00");
    app.sow(1);
    assert_eq!(app.view()["daily"]["restartChangesDate"], false);
    app.set_clock("2027-01-17 12:00");
    app.refresh();
    assert_eq!(app.view()["daily"]["restartChangesDate"], true);
    app.press("restart");
    assert_eq!(app.view()["game"]["dealt"], "2027-01-17");
    assert_eq!(app.position(), daily_position(app.today()));
}

#[test]
fn a_date_keeps_its_tries_its_first_margin_and_its_best_losses_included() {
    let mut app = daily_at("2027-01-15 12:00");
    assert_eq!(app.view()["daily"]["day"], Value::Null);
    for (tries, margin, best) in [(1, -10, -10), (2, -4, -4), (3, -6, -4), (4, 0, 0), (5, 2, 2)] {
        app.finish_daily_by(margin);
        let day = &app.view()["daily"]["day"];
        assert_eq!([&day["tries"], &day["first"], &day["best"]], [tries, -10, best]);
    }
    assert_eq!(app.records()["daily"]["tally"], tally(1, 3, 1, Some(2)));
}

#[test]
fn undoing_the_end_improves_the_best_but_is_no_new_try_and_is_owned_up_to() {
    let mut app = daily_at("2027-01-15 12:00");
    app.finish_by(-2);
    app.press("undo");
    let pit = app.approach_end(6);
    app.press("hint");
    app.sow(pit);
    let help = json!({ "undo": true, "hint": true });
    let day = json!({ "tries": 1, "first": -2, "best": 6, "bestHelp": help, "bestTry": 1 });
    assert_eq!(app.view()["daily"]["day"], day);
    assert_eq!(app.records()["daily"]["tally"], helped(tally(0, 1, 0, Some(6)), true, true));
}

#[test]
fn a_streak_restarts_once_a_missed_date_is_out_of_reach_and_grows_again() {
    let mut app = daily_at("2028-02-27 12:00");
    for (date, before, after) in [
        ("2028-02-28", 0, 1),
        ("2028-02-29", 1, 2),
        ("2028-03-01", 2, 3),
        ("2028-03-04", 0, 1),
        ("2028-03-05", 1, 2),
    ] {
        app.set_clock(&format!("{date} 23:59"));
        app.refresh();
        assert_eq!(app.view()["daily"]["streak"], before, "{date}");
        app.finish_daily_by(-2);
        assert_eq!(app.view()["daily"]["streak"], after, "{date}");
    }
}

#[test]
fn setting_the_clock_back_erases_no_record() {
    let mut app = daily_at("2027-01-15 12:00");
    app.finish_by(4);
    let day = app.view()["daily"]["day"].clone();
    app.set_clock("2027-01-14 12:00");
    app.reopen();
    app.finish_by(-2);
    app.set_clock("2027-01-15 12:00");
    app.reopen();
    assert_eq!((&app.view()["daily"]["day"], &app.view()["daily"]["streak"]), (&day, &json!(2)));
}

#[test]
fn any_clock_deals_a_board_that_can_be_saved() {
    for unix_ms in [i64::MIN, -1, 0, i64::MAX] {
        let mut app = App::first_launch();
        app.unix_ms = unix_ms;
        app.open_mode("daily");
        app.sow(1);
        app.reopen();
        assert_eq!((app.moves(), &app.view()["notices"]), ("1".into(), &json!([])));
    }
}

#[test]
fn a_date_before_the_first_has_no_number() {
    let number = |time| daily_at(time).view()["daily"]["board"]["number"].clone();
    assert_eq!([number("2025-12-31 23:59"), number("2026-01-01 00:00")], [Value::Null, 1.into()]);
}

#[test]
fn hints_wait_for_the_dates_first_finish() {
    let mut app = daily_at("2027-01-15 12:00");
    app.patience = 1;
    assert_eq!(app.try_press("hint"), Err(Failure::HintLocked));
    app.finish_by(2);
    app.press("restart");
    assert!(app.try_press("hint").is_ok());
    app.set_clock("2027-01-16 12:00");
    app.press("restart");
    assert_eq!(app.try_press("hint"), Err(Failure::HintLocked));
}

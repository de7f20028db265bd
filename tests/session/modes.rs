use std::collections::BTreeSet;

use mancala_rules::{Rules, Side};
use mancala_session::Failure;
use mancala_tests::App;
use mancala_tests::games::{classic, custom, quick};
use serde_json::{Value, json};

const CLASSIC: &str = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";

fn dealt(app: &App) -> Value {
    let (game, line) = (&app.view()["game"], &app.view()["line"]);
    json!([game["mode"], game["opponent"]["level"], line["position"], line["moves"]])
}

#[test]
fn a_first_launch_opens_classic_on_easy_with_you_first() {
    assert_eq!(dealt(&App::first_launch()), json!(["classic", "easy", CLASSIC, ""]));
}

#[test]
fn each_mode_has_its_board_opponent_and_first_mover() {
    let mut app = App::first_launch();
    for level in ["beginner", "easy", "casual", "steady", "medium", "hard", "master"] {
        app.new_game(classic(level, "bottom"));
        assert_eq!(dealt(&app), json!(["classic", level, CLASSIC, ""]));
        app.new_game(classic(level, "top"));
        assert_eq!(dealt(&app), json!(["classic", level, CLASSIC.replace('b', "t"), ""]));
        assert_eq!(app.view()["thinking"], true);
        app.new_game(quick(level));
        assert_eq!(dealt(&app), json!(["quick", level, "3,3,3,3:0/3,3,3,3:0/b", ""]));
    }
    app.open_mode("twoPlayers");
    assert_eq!(dealt(&app), json!(["twoPlayers", null, CLASSIC, ""]));
    app.sow(1);
    assert_eq!(app.view()["thinking"], false);
    app.sow(1);
    assert_eq!(app.moves(), "11");
}

#[test]
fn restart_deals_the_same_mode_level_and_first_mover_and_counts_nothing() {
    let mut app = App::first_launch();
    let no_records = app.records();
    let avalanche = custom(Rules::AVALANCHE, 5, 2, Some("medium"));
    for setup in [classic("medium", "top"), quick("hard"), json!({"mode": "twoPlayers"}), avalanche]
    {
        app.new_game(setup);
        let fresh = app.view().clone();
        app.await_reply();
        app.sow(app.position().legal_pits(Rules::default()).next().unwrap().number());
        app.press("restart");
        assert_eq!(*app.view(), fresh);
    }
    assert_eq!(app.records(), no_records);
}

#[test]
fn a_game_is_under_way_from_a_persons_first_sowing_to_its_end() {
    let mut app = App::first_launch();
    app.new_game(classic("easy", "top"));
    app.await_reply();
    assert_eq!(app.view()["game"]["underWay"], false);
    app.sow(1);
    assert_eq!(app.view()["game"]["underWay"], true);
    app.play_out();
    assert_eq!(app.view()["game"]["underWay"], false);
}

#[test]
fn each_new_game_has_a_new_seed_so_games_differ() {
    let mut app = App::first_launch();
    let games = BTreeSet::from_iter((0..10).map(|_| {
        app.press("restart");
        app.play_out();
        app.moves()
    }));
    assert!(games.len() > 5, "{games:?}");
}

#[test]
fn a_reply_depends_on_the_position_and_the_saved_seed_alone() {
    for level in ["beginner", "easy", "casual", "steady", "medium", "hard"] {
        let mut app = App::first_launch();
        app.new_game(quick(level));
        let mut other = App::open(app.save.as_deref(), None);
        app.play_out();

        other.unix_ms += 123_456_789;
        other.entropy = 999;
        other.patience = 1;
        while let Some(pit) = other.position().legal_pits(Rules::default()).next_back() {
            other.press("hint");
            other.sow(pit.number());
            other.reopen();
            other.await_reply();
        }
        assert_eq!(other.moves(), app.moves(), "{level}");
    }
}

#[test]
fn the_gentle_levels_play_whole_games_that_count_in_classic_and_quick_but_not_in_custom() {
    let mut app = App::first_launch();
    for level in ["beginner", "casual", "steady"] {
        let avalanche = custom(Rules::AVALANCHE, 5, 2, Some(level));
        for setup in [classic(level, "top"), quick(level), avalanche] {
            app.new_game(setup);
            app.play_out();
            assert_eq!(app.position().turn(), None);
        }
        app.reopen();
        for mode in ["classic", "quick"] {
            let tally = app.records()[mode][level].clone();
            let games = ["wins", "losses", "draws"].map(|key| tally[key].as_u64().unwrap());
            assert_eq!(games.iter().sum::<u64>(), 1, "{mode} {level}");
        }
    }
}

#[test]
fn a_late_answer_is_never_played() {
    let interruptions: [fn(&mut App); 5] = [
        |app| drop(app.press("restart")),
        |app| app.new_game(classic("hard", "top")),
        |app| app.open_mode("quick"),
        |app| drop(app.call("open_link", json!({ "link": "?daily=1" }))),
        // The very position that the answer was asked for is on the board again.
        |app| {
            app.await_reply();
            app.press("undo");
            app.sow(1);
        },
    ];
    for interrupt in interruptions {
        let mut app = App::first_launch();
        app.sow(1);
        let request = app.ask("ai_reply");
        interrupt(&mut app);
        let before = app.export();
        assert_eq!(app.answer(request), Err(Failure::StaleRevision));
        assert_eq!(app.export(), before);
    }
}

#[test]
fn a_reply_asked_for_twice_is_played_once() {
    let mut app = App::first_launch();
    app.sow(1);
    let (first, second) = (app.ask("ai_reply"), app.ask("ai_reply"));
    app.answer(first).unwrap();
    assert_eq!(app.answer(second), Err(Failure::StaleRevision));
    assert_eq!(app.moves().len(), 2);
}

#[test]
fn a_double_tap_or_two_fingers_make_one_move_even_on_an_extra_turn() {
    for second in [3, 6] {
        let mut app = App::first_launch();
        let revision = app.revision();
        let tap = |pit| json!({ "revision": revision, "side": "bottom", "pit": pit });
        app.call("make_move", tap(3));
        assert_eq!(app.try_call("make_move", tap(second)), Err(Failure::StaleRevision));
        app.refresh();
        assert_eq!((app.moves(), app.position().turn()), ("3".into(), Some(Side::Bottom)));
    }
}

#[test]
fn the_sowings_that_other_games_get_wrong() {
    let (skip, refill) = (Rules::default(), Rules::STANDARD_KALAH);
    #[rustfmt::skip]
    let cases = [
        (skip, "0,0,0,0,0,1:22/0,0,3,0,0,2:20/b", 6, "0,0,0,0,0,0:23/0,0,0,0,0,0:25/-", "sweep end"),
        (skip, "1,0,0,0,0,8:0/1,1,1,1,1,1:0/b", 6, "2,0,0,0,0,0:1/2,2,2,2,2,2:0/t", ""),
        (skip, "13,1,0,0,0,0:0/1,1,1,1,1,1:0/b", 1, "0,3,1,1,1,1:1/2,2,2,2,2,2:0/t", "skip"),
        (refill, "13,1,0,0,0,0:0/1,1,1,1,1,1:0/b", 1, "0,2,1,1,1,1:4/2,2,2,2,2,0:0/t", "capture"),
        (skip, "1,0,0,0,0,13:0/1,1,1,1,1,1:0/b", 6, "2,1,1,1,1,0:2/2,2,2,2,2,2:0/b", "skip extraTurn"),
    ];
    for (rules, before, pit, after, happenings) in cases {
        let mut app = App::first_launch();
        app.practise(before, rules, None);
        app.sow(pit);
        let kinds = app.update["events"].as_array().unwrap().iter();
        let kinds = kinds.map(|event| event["kind"].as_str().unwrap());
        let notable: Vec<_> = kinds.filter(|kind| !["lift", "drop"].contains(kind)).collect();
        assert_eq!(
            (app.position().to_string(), notable.join(" ")),
            (after.into(), happenings.into())
        );
    }
}

#[test]
fn a_random_start_is_mirrored_holds_every_stone_and_survives_a_reopening() {
    let mut app = App::first_launch();
    let mut starts = BTreeSet::new();
    for (pits, stones) in (3..=7).flat_map(|pits| (1..=8).map(move |stones| (pits, stones))) {
        let mut setup = custom(Rules::default(), pits, stones, None);
        setup["custom"]["randomStart"] = true.into();
        app.new_game(setup);
        let start = app.position();
        assert_eq!(start.row(Side::Bottom), start.row(Side::Top));
        assert_eq!((start.pits(), start.stones_in_play()), (pits, 2 * pits * stones));
        app.reopen();
        assert_eq!(app.position(), start);
        starts.insert(start.to_string());
        app.press("restart");
        starts.insert(app.position().to_string());
    }
    assert!(starts.len() > 70, "only {} starts", starts.len());
}

use mancala_rules::Rules;
use mancala_session::{Failure, SaveProblem};
use mancala_tests::games::tally;
use mancala_tests::{App, history};
use serde_json::{Value, json};

const MODES: [&str; 6] = ["classic", "quick", "twoPlayers", "daily", "custom", "practice"];

#[test]
fn every_move_of_every_mode_is_saved_before_it_is_shown() {
    let mut app = App::first_launch();
    for mode in MODES {
        app.open_mode(mode);
        while let Some(pit) = app.position().legal_pits(Rules::default()).next_back() {
            match app.view()["thinking"].as_bool().unwrap() {
                true => drop(app.press("ai_reply")),
                false => app.sow(pit.number()),
            }
            assert_eq!(App::open(app.save.as_deref(), None).view(), app.view());
        }
    }
}

#[test]
fn each_mode_keeps_its_own_game() {
    let mut app = App::first_launch();
    let lines = MODES.map(|mode| {
        app.open_mode(mode);
        app.sow(1);
        app.await_reply();
        app.view()["line"].clone()
    });
    let games = app.document()["games"].take();
    app.call("open_link", json!({ "link": "?position=1,1,1:0/1,1,1:0/b&moves=3" }));
    assert_eq!(app.document()["games"], games);
    app.reopen();
    for (mode, line) in MODES.into_iter().zip(lines) {
        app.open_mode(mode);
        assert_eq!(app.view()["line"], line);
    }
}

#[test]
fn the_computer_goes_on_after_a_reopening() {
    let mut app = App::first_launch();
    app.sow(1);
    app.reopen();
    assert_eq!(app.view()["thinking"], true);
    app.press("ai_reply");
    assert_eq!(app.moves().len(), 2);
}

#[test]
fn a_failing_disk_is_reported_play_goes_on_and_the_next_save_catches_up() {
    for (problem, notice) in [
        (SaveProblem::Full, "storageFull"),
        (SaveProblem::Refused, "storageRefused"),
        (SaveProblem::Other, "saveFailed"),
    ] {
        let mut app = App::first_launch();
        app.sow(3);
        app.disk = Err(problem);
        app.play_out();
        assert_eq!(
            (&app.view()["notices"], &app.view()["saving"]),
            (&json!([notice]), &json!(false))
        );
        app.disk = Ok(());
        app.refresh();
        assert_eq!((&app.view()["notices"], &app.view()["saving"]), (&json!([]), &json!(true)));
        assert_eq!(App::open(app.save.as_deref(), None).view(), app.view());
    }
}

#[test]
fn looking_writes_nothing() {
    let mut app = App::first_launch();
    app.sow(3);
    let disk = (app.save.clone(), app.backup.clone());
    app.reopen();
    app.call("get_records", Value::Null);
    app.export();
    assert_eq!((app.save, app.backup), disk);
}

#[test]
fn a_tab_that_takes_up_anothers_save_adds_to_its_results() {
    let mut first = App::first_launch();
    first.practise("1,1,1:0/1,1,1:0/b", Rules::default(), None);
    let mut second = App::open(first.save.as_deref(), None);
    first.open_mode("classic");
    first.finish_by(4);

    second.take_up(first.save.as_deref().unwrap());
    assert_eq!(second.try_press("restart"), Err(Failure::StaleRevision));
    second.refresh();
    second.press("restart");
    second.finish_by(-2);
    assert_eq!(second.records()["classic"]["easy"], tally(1, 1, 0, Some(4)));
}

#[test]
fn ten_years_and_10_000_games_stay_under_1_mb() {
    let mut app = history::ten_years();
    assert_eq!(app.view()["daily"]["streak"], history::DAYS);
    let text = app.export();
    let holdings = &app.call("inspect_import", json!({ "text": text }))["incoming"];
    assert_eq!(holdings["recordedGames"], history::GAMES);
    assert!(text.len() < 1_000_000, "{} bytes", text.len());
}

#[test]
fn a_board_that_another_tab_changed_is_explained_until_the_next_move_here() {
    let mut app = App::first_launch();
    app.sow(1);
    let mut other = App::open(app.save.as_deref(), None);
    let mut notices_after = |other: &App| {
        app.take_up(other.save.as_deref().unwrap());
        app.refresh();
        app.view()["notices"].clone()
    };
    other.await_reply();
    assert_eq!(notices_after(&other), json!([]));
    other.open_mode("quick");
    assert_eq!(notices_after(&other), json!(["changedElsewhere"]));
    app.sow(1);
    assert_eq!(app.view()["notices"], json!([]));
}

#[test]
fn a_save_from_elsewhere_ends_a_failure_and_says_that_moves_were_dropped() {
    let mut app = App::first_launch();
    app.sow(3);
    let mut other = App::open(app.save.as_deref(), None);
    app.disk = Err(SaveProblem::Full);
    app.sow(1);
    other.sow(2);
    app.take_up(other.save.as_deref().unwrap());
    app.refresh();
    assert_eq!((app.moves(), &app.view()["notices"]), ("32".into(), &json!(["unsavedDropped"])));
    assert_eq!(app.view()["saving"], true);
}

#[test]
fn an_unknown_setting_is_refused() {
    let unknown = json!({ "preferences": { "material": "gold" } });
    assert_eq!(App::first_launch().refusal("set_preferences", unknown)["code"], "badRequest");
}

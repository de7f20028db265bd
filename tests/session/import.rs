use mancala_session::{Failure, SaveProblem};
use mancala_tests::App;
use serde_json::json;

use crate::FIRST_FORMAT;

const LIMIT: usize = 5 * 1024 * 1024;

fn padded_to(bytes: usize) -> String {
    FIRST_FORMAT.to_owned() + &" ".repeat(bytes - FIRST_FORMAT.len())
}

fn nested(depth: usize) -> String {
    let inner = format!("{{\"new\":{}\"[{{\\\"\"{},", "[".repeat(depth - 1), "]".repeat(depth - 1));
    FIRST_FORMAT.replacen('{', &inner, 1)
}

#[test]
fn an_export_moves_everything_to_another_device() {
    let mut old = App::open(Some(FIRST_FORMAT), None);
    let mut new = App::first_launch();
    new.finish_by(2);
    let replaced = new.save.clone();
    new.call("import_save", json!({ "text": old.export() }));
    new.reopen();
    assert_eq!((new.export(), new.view()), (old.export(), old.view()));
    assert_eq!(new.backup, replaced);
}

#[test]
fn inspecting_tells_what_would_be_replaced_and_changes_nothing() {
    let mut app = App::first_launch();
    app.finish_by(2);
    let before = app.export();
    let holdings = |games, dates, under_way, to_review| {
        json!({
            "recordedGames": games, "dailyDates": dates,
            "gamesUnderWay": under_way, "gamesToReview": to_review, "puzzlesSolved": 0,
        })
    };
    let summary = app.call("inspect_import", json!({ "text": FIRST_FORMAT }));
    assert_eq!(summary["current"], holdings(1, 0, 0, 1));
    assert_eq!(summary["incoming"], holdings(10, 2, 4, 11));
    assert_eq!(app.export(), before);
}

#[test]
fn a_file_at_the_limits_is_taken() {
    for text in [padded_to(LIMIT), nested(32)] {
        let mut app = App::first_launch();
        app.call("import_save", json!({ "text": text }));
        assert_eq!(app.view()["daily"]["streak"], 2);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let changed = |old, new: &str| FIRST_FORMAT.replacen(old, new, 1);
    let mut app = App::first_launch();
    app.finish_by(2);
    let before = (app.export(), app.save.clone());
    for (text, cause) in [
        (String::new(), "the file is empty"),
        (padded_to(LIMIT + 1), "the file is larger than 5 MB"),
        (nested(33), "the file is nested more than 32 deep"),
        (FIRST_FORMAT[..200].into(), "the file is cut short"),
        ("{\n  wins: 3 }".into(), "the file is not JSON (line 2, column 3)"),
        ("{\"name\": \"a package\", \"version\": 3}".into(), "the file is not a Mancala save"),
        (
            changed("\"version\": 1", "\"version\": 99"),
            "the file is from a newer version of Mancala",
        ),
        (changed("\"records\"", "\"wrecked\""), "\"records\" is damaged: it is missing"),
        (changed("\"moves\": \"", "\"moves\": \"7"), "\"games/classic\" is damaged: move 1: "),
        (changed("slow", &"z".repeat(9999)), "\"preferences\" is damaged: unknown variant `zzz"),
    ] {
        for command in ["inspect_import", "import_save"] {
            match app.try_call(command, json!({ "text": text })) {
                Err(Failure::BadFile(why)) => {
                    assert!(why.starts_with(cause) && why.len() < 200, "{why}")
                }
                other => panic!("{cause}: {other:?}"),
            }
        }
    }
    assert_eq!((app.export(), app.save), before);
}

#[test]
fn a_name_from_a_file_is_one_short_line() {
    let mut app = App::first_launch();
    let text = FIRST_FORMAT.replace("Zoë", " \\u202eA\\n\\u0000b0123456789abcdefghij");
    app.call("import_save", json!({ "text": text }));
    assert_eq!(app.view()["preferences"]["names"][0], "Ab0123456789abcd");
}

#[test]
fn an_import_that_cannot_be_stored_is_refused_and_changes_nothing() {
    let mut app = App::first_launch();
    app.finish_by(2);
    let before = (app.export(), app.update["view"].clone(), app.revision());
    app.disk = Err(SaveProblem::Full);
    let refusal = app.refusal("import_save", json!({ "text": FIRST_FORMAT }));
    assert_eq!(
        json!([refusal["code"], refusal["args"]]),
        json!(["importNotStored", { "problem": "full" }])
    );
    app.disk = Ok(());
    app.refresh();
    assert_eq!((app.export(), app.update["view"].clone(), app.revision()), before);
    assert_eq!(app.save, Some(before.0));
}

#[test]
fn a_damaged_part_is_named_to_the_player_without_the_decoders_words() {
    let text = FIRST_FORMAT.replacen("\"wins\": 1", "\"wins\": -1", 1);
    let refusal = App::first_launch().refusal("inspect_import", json!({ "text": text }));
    assert_eq!(
        json!([refusal["code"], refusal["args"]]),
        json!(["filePartDamaged", { "part": "records" }])
    );
}

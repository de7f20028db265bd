use mancala_session::{Failure, SaveProblem};
use mancala_tests::App;
use serde_json::{Value, json};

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
    new.update["view"]["lastImport"].take();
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
            "linkGames": 0,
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
        (String::new(), "fileEmpty"),
        (padded_to(LIMIT + 1), r#"fileTooLarge","args":{"megabytes":5}"#),
        (nested(33), "fileTooDeep"),
        (FIRST_FORMAT[..200].into(), "fileCutShort"),
        ("{\n  wins: 3 }".into(), r#"fileNotJson","args":{"line":2,"column":3}"#),
        ("{\"name\": \"a package\", \"version\": 3}".into(), "fileForeign"),
        (changed("\"version\": 1", "\"version\": 99"), "fileNewer"),
        (changed("\"records\"", "\"wrecked\""), "records: it is missing"),
        (changed("\"moves\": \"", "\"moves\": \"7"), "games/classic: move 1: "),
        (changed("slow", &"z".repeat(9999)), "preferences: unknown variant `zzz"),
    ] {
        for command in ["inspect_import", "import_save"] {
            let why = app.try_call(command, json!({ "text": text })).unwrap_err().to_string();
            assert!(why.contains(cause) && why.len() < 250, "{why}");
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
fn a_damaged_part_is_named() {
    let text = FIRST_FORMAT.replacen("\"wins\": 1", "\"wins\": -1", 1);
    let refusal = App::first_launch().refusal("inspect_import", json!({ "text": text }));
    assert_eq!(
        json!([refusal["code"], refusal["args"]["part"]]),
        json!(["filePartDamaged", "records"])
    );
}

fn import(app: &mut App, text: &str) {
    app.call("import_save", json!({ "text": text }));
    app.reopen();
}

/// The moves of each game by link, sorted.
fn link_moves(app: &mut App) -> Vec<String> {
    let save = app.document();
    let games = save["games"].get("byLink").into_iter().chain(save["links"].as_array().unwrap());
    let mut moves = Vec::from_iter(games.map(|it| it["line"]["moves"].as_str().unwrap().into()));
    moves.sort();
    moves
}

fn with_link_games(count: usize, entropy: u64) -> App {
    let mut app = App::first_launch();
    app.entropy = entropy;
    for _ in 0..count {
        app.invite("classic", "Ada");
        app.answer_turn();
    }
    app
}

#[test]
fn an_import_is_undone_after_moves_and_a_restart_and_undoing_loses_nothing() {
    let mut app = App::first_launch();
    app.finish_by(2);
    let own = app.export();
    assert_eq!(app.try_call("undo_import", Value::Null), Err(Failure::StaleRevision));
    import(&mut app, FIRST_FORMAT);
    app.play_out();
    app.reopen();
    let played_on = app.export();

    for (command, undone, data) in [("undo_import", true, own), ("redo_import", false, played_on)] {
        app.call(command, Value::Null);
        app.reopen();
        assert_eq!(app.export(), data);
        assert_eq!(app.view()["lastImport"], json!({ "date": "2027-01-15", "undone": undone }));
        assert_eq!(app.try_call(command, Value::Null), Err(Failure::StaleRevision));
    }
}

#[test]
fn a_second_import_keeps_the_way_back_from_the_first_or_else_says_so() {
    let drops_other = |app: &mut App| {
        app.call("inspect_import", json!({ "text": FIRST_FORMAT }))["dropsOther"] == true
    };
    let mut app = App::first_launch();
    app.finish_by(2);
    let own = app.export();
    for file in [with_link_games(1, 0).export(), FIRST_FORMAT.into()] {
        assert!(!drops_other(&mut app));
        import(&mut app, &file);
    }
    app.call("undo_import", Value::Null);
    assert_eq!(app.export(), own);

    app.call("redo_import", Value::Null);
    app.play_out();
    assert!(drops_other(&mut app));
}

#[test]
fn an_undo_that_cannot_be_stored_changes_nothing() {
    let mut app = App::first_launch();
    import(&mut app, FIRST_FORMAT);
    let imported = app.export();
    app.disk = Err(SaveProblem::Full);
    assert_eq!(app.refusal("undo_import", Value::Null)["code"], "importNotStored");
    assert_eq!(app.export(), imported);
}

#[test]
fn games_by_link_stay_and_the_files_are_added_until_the_import_is_undone() {
    let mut app = with_link_games(30, 0);
    let own = link_moves(&mut app);
    import(&mut app, &with_link_games(3, 1000).export());
    assert_eq!(app.link_games().len(), 33);

    let mut next_device = App::first_launch();
    import(&mut next_device, &app.export());
    assert_eq!(next_device.link_games().len(), 33);

    app.call("undo_import", Value::Null);
    assert_eq!(link_moves(&mut app), own);
}

#[test]
fn neither_an_import_nor_its_undoing_takes_back_a_turn_by_link() {
    let mut app = with_link_games(1, 0);
    let earlier = app.export();
    let mut longer = app.document();
    longer["games"]["byLink"]["line"]["moves"] = format!("{}6", app.moves()).into();
    longer["games"]["byLink"]["link"]["shared"] = (app.moves().len() + 1).into();
    import(&mut app, &longer.to_string());
    assert_eq!(link_moves(&mut app), ["66"]);

    app.answer_turn();
    let latest = link_moves(&mut app);
    app.call("undo_import", Value::Null);
    assert_eq!(link_moves(&mut app), latest);
    import(&mut app, &earlier);
    assert_eq!(link_moves(&mut app), latest);
}

#[test]
fn a_file_with_more_games_than_play_would_keep_is_whole_or_refused() {
    let mut file = with_link_games(2, 0).document();
    let with_copies = |file: &mut Value, list: &str, count| {
        file[list] = vec![file[list][0].clone(); count].into();
        file.to_string()
    };
    let mut app = App::first_launch();
    let refusal =
        app.refusal("inspect_import", json!({ "text": with_copies(&mut file, "links", 300) }));
    assert_eq!(json!([refusal["code"], refusal["args"]["most"]]), json!(["fileLinkGames", 300]));

    import(&mut app, &with_copies(&mut FIRST_FORMAT.parse().unwrap(), "recent", 60));
    assert_eq!(app.document()["recent"].as_array().unwrap().len(), 60);
}

#[test]
fn a_save_that_has_grown_past_the_limit_opens_and_its_export_is_imported() {
    let mut app = App::first_launch();
    app.edit_save(|save| save["puzzles"]["solved"] = json!(["7".repeat(LIMIT)]));
    app.open_mode("quick");
    app.reopen();
    let text = app.export();
    assert!(text.len() > LIMIT && app.view()["notices"] == json!([]));

    let mut next_device = App::first_launch();
    import(&mut next_device, &format!("\u{feff}{text}"));
    assert!(next_device.export() == text);
}

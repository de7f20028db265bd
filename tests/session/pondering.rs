//! Thinking on the player's time: when it happens, for how long, and that it leaves no trace.

use mancala_engine::Level;
use mancala_rules::Rules;
use mancala_session::Failure;
use mancala_tests::App;
use mancala_tests::games::{classic, quick};
use serde_json::{Value, json};

/// Far too large to prove. Pit 7 earns an extra turn.
const ENDLESS: &str = "8,8,8,8,8,8,1:0/8,8,8,8,8,8,8:0/b";

fn hurried() -> App {
    let mut app = App::first_launch();
    app.patience = 1;
    app
}

/// Whether the view offers it, which must be whether the command searches.
fn ponders(app: &mut App) -> bool {
    app.refresh();
    let is_offered = app.view()["mayPonder"] == true;
    let patience = std::mem::replace(&mut app.patience, 0);
    let reply = app.press("ponder");
    assert!(is_offered || reply == false);
    if is_offered {
        app.ask("ponder");
    }
    app.patience = patience;
    is_offered
}

#[test]
fn it_happens_only_against_master_or_after_a_hint_in_that_game() {
    let mut app = hurried();
    for &level in Level::LADDER {
        app.new_game(classic(json!(level).as_str().unwrap(), "bottom"));
        assert_eq!(ponders(&mut app), level == Level::Master, "{level:?}");
    }
    app.sow(1);
    assert!(!ponders(&mut app), "on the computer's turn");

    for level in [Some("easy"), None] {
        app.practise(ENDLESS, Rules::default(), level);
        assert!(!ponders(&mut app));
        app.press("hint");
        app.reopen();
        assert!(ponders(&mut app));
        app.press("restart");
        assert!(!ponders(&mut app));
    }

    app.new_game(quick("master"));
    app.play_out();
    assert!(!ponders(&mut app), "after the end");
}

#[test]
fn it_never_happens_while_the_coach_is_locked() {
    let mut app = hurried();
    let mark_hint = |app: &mut App| {
        let mode = app.mode();
        app.edit_save(|save| save["games"][&mode]["help"] = json!({ "hint": true }));
    };
    app.invite("classic", "Ada");
    mark_hint(&mut app);
    assert!(!ponders(&mut app));

    app.open_mode("daily");
    mark_hint(&mut app);
    assert!(!ponders(&mut app));

    app.finish_by(2);
    app.call("new_daily", Value::Null);
    app.press("hint");
    assert!(ponders(&mut app));
}

#[test]
fn a_turn_gets_three_seconds_with_its_extra_sowings_and_the_rounds_that_were_stopped() {
    let mut app = hurried();
    app.practise(ENDLESS, Rules::default(), Some("master"));
    let round_ms = app.ask("ponder").time_limit_ms().unwrap();
    let rounds_left = |app: &mut App| (0..100).take_while(|_| app.press("ponder") == true).count();
    app.ask("ponder");
    app.sow(7);
    assert_eq!((2 + rounds_left(&mut app), round_ms), (12, 240));
    app.press("undo");
    assert_eq!(rounds_left(&mut app), 0);

    app.sow(1);
    app.await_reply();
    assert_eq!(rounds_left(&mut app), 12);
}

#[test]
fn it_ends_with_the_proof_and_changes_nothing() {
    let mut app = App::first_launch();
    app.new_game(quick("master"));
    let (update, document, revision) = (app.update.clone(), app.document(), app.revision());
    app.save = None;
    let round = app.ask("ponder");
    assert_eq!(app.answer(round), Ok(json!(false)));
    app.refresh();
    assert_eq!((&app.save, &app.update), (&None, &update));
    assert_eq!(app.document(), document);

    app.sow(1);
    let late = app.try_call("ponder", json!({ "revision": revision }));
    assert_eq!(late, Err(Failure::StaleRevision));
}

#[test]
fn the_lower_levels_play_the_same_with_it() {
    for level in ["beginner", "easy", "casual", "steady", "medium", "hard"] {
        let mut app = hurried();
        app.new_game(classic(level, "bottom"));
        app.press("hint");
        let mut plain = App::open(app.save.as_deref(), None);
        plain.play_out();
        while let Some(pit) = app.position().legal_pits(Rules::default()).next_back() {
            let round = app.ask("ponder");
            app.answer(round).unwrap();
            app.sow(pit.number());
            app.await_reply();
        }
        assert_eq!(app.moves(), plain.moves(), "{level}");
    }
}

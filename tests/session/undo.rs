use mancala_rules::{Rules, Side};
use mancala_session::Failure;
use mancala_tests::App;
use mancala_tests::games::{classic, custom};
use serde_json::json;

fn assert_disabled(app: &mut App) {
    assert_eq!(app.view()["canUndo"], false);
    assert_eq!(app.try_press("undo"), Err(Failure::NothingToUndo));
}

#[test]
fn it_takes_back_extra_sowings_a_capture_and_the_whole_reply() {
    let mut app = App::first_launch();
    app.practise("1,0,2,1:0/1,2,5,1:0/b", Rules::default(), Some("hard"));
    let start = app.position();
    app.sow(4);
    app.sow(1);
    assert_eq!(app.position().store(Side::Bottom), 7);
    app.await_reply();
    assert!(app.moves().len() > 3, "the reply has an extra turn too: {}", app.moves());
    app.press("undo");
    assert_eq!((app.position(), app.moves()), (start, String::new()));
}

#[test]
fn it_works_in_the_middle_of_a_chain_of_extra_turns() {
    let mut app = App::first_launch();
    app.sow(3);
    app.press("undo");
    assert_eq!(app.moves(), "");
}

#[test]
fn it_repeats_back_to_the_first_turn_also_after_reopening() {
    let mut app = App::first_launch();
    let mut turns = Vec::new();
    while let Some(side) = app.position().turn() {
        turns.push(app.moves());
        while app.position().turn() == Some(side) {
            app.sow(app.position().legal_pits(Rules::default()).next_back().unwrap().number());
        }
        app.await_reply();
    }
    for moves in turns.into_iter().rev() {
        app.reopen();
        app.press("undo");
        assert_eq!(app.moves(), moves);
    }
    assert_disabled(&mut app);
}

#[test]
fn it_is_disabled_while_the_computer_thinks() {
    let mut app = App::first_launch();
    app.sow(1);
    assert_disabled(&mut app);
}

#[test]
fn two_players_have_none() {
    let mut app = App::first_launch();
    app.new_game(json!({ "mode": "twoPlayers" }));
    assert_eq!(app.view()["offersUndo"], false);
    for pit in [3, 1, 1] {
        app.sow(pit);
        assert_disabled(&mut app);
    }
}

#[test]
fn after_the_computers_opening_it_waits_for_a_finished_turn_and_keeps_that_opening() {
    let mut app = App::first_launch();
    app.new_game(classic("easy", "top"));
    app.set_moves("1");
    assert_disabled(&mut app);
    app.sow(3);
    assert_disabled(&mut app);
    app.sow(1);
    app.await_reply();
    app.press("undo");
    assert_eq!(app.moves(), "1");
    assert_disabled(&mut app);
}

#[test]
fn two_people_in_custom_take_back_a_whole_turn_at_a_time() {
    let mut app = App::first_launch();
    app.new_game(custom(Rules::default(), 6, 4, None));
    assert_eq!(app.view()["offersUndo"], true);
    // Each side earns an extra turn, and the third turn is under way.
    [3, 6, 2, 1, 1].into_iter().for_each(|pit| app.sow(pit));
    for moves in ["3621", "36", ""] {
        app.press("undo");
        assert_eq!(app.moves(), moves);
    }
    assert_disabled(&mut app);
}

//! What the app says when Master cannot keep its word.

use mancala_engine::Engine;
use mancala_tests::App;
use mancala_tests::games::{classic, quick};
use serde_json::{Value, json};

/// Answers the computer's turn with an engine that has no data and no time.
fn guess(app: &mut App) -> (bool, Value) {
    let (request, mut engine) = (app.ask("ai_reply"), Engine::new(0));
    engine.begin(request.task());
    let needs_book = request.needs_book();
    let reply = app.give(request, &engine.answer().unwrap()).unwrap();
    (needs_book, reply["view"]["notices"].clone())
}

#[test]
fn a_guess_is_announced_only_where_master_is_said_to_make_no_mistake() {
    let mut app = App::first_launch();
    app.new_game(classic("master", "top"));
    assert_eq!(guess(&mut app), (true, json!(["masterGuessed"])));

    app.new_game(classic("master", "top"));
    app.patience = 0;
    assert_eq!(app.press("ai_reply")["view"]["notices"], json!([]));

    app.new_game(json!({ "mode": "mangala", "level": "master", "first": "top" }));
    assert_eq!(guess(&mut app), (true, json!(["masterGuessed"])));

    app.new_game(json!({ "mode": "oware", "level": "master", "first": "top" }));
    assert_eq!(guess(&mut app), (false, json!([])));

    app.new_game(classic("hard", "top"));
    assert_eq!(guess(&mut app), (false, json!([])));

    app.new_game(quick("master"));
    app.call("make_move", json!({ "revision": app.revision(), "side": "bottom", "pit": 1 }));
    assert_eq!(guess(&mut app), (false, json!([])));
}

//! Solve a position: entering a board, and following its best turn.

use mancala_rules::{Position, Rules, Side};
use mancala_session::Failure;
use mancala_tests::App;
use mancala_tests::games::line;
use serde_json::{Value, json};

use crate::analysis::{change, edit, place, resume};

const VALUES: &str = include_str!("../vectors/values.tsv");
const CLASSIC: &str = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";

fn enter(app: &mut App, rules: Rules) -> Value {
    app.call("enter_position", json!({ "pits": 6, "rules": rules }))
}

fn with_counts(draft: &Value, stones: u8) -> Value {
    let mut position = draft["editor"]["position"].clone();
    for side in ["bottom", "top"] {
        position[side]["pits"] = json!(vec![stones; 7]);
    }
    edit(&position)
}

fn solving(app: &mut App, start: Position, rules: Rules) -> Value {
    let opened = app.call("open_analysis", json!({ "line": line(&start.to_string(), "", rules) }));
    change(app, &opened, json!([{ "goTo": 0 }, { "solveFor": start.turn() }]))
}

fn best_turn(app: &mut App, view: &Value) -> Value {
    app.call("best_turn", json!({ "id": view["id"], "deep": false }))
}

fn shown(view: &Value) -> Position {
    view["study"]["boards"][place(view).1 as usize]["position"].as_str().unwrap().parse().unwrap()
}

/// Presses Next through the whole best turn, which must be all that was said of it.
fn follow(app: &mut App, view: &Value) -> (Value, Value) {
    let (start, turn) = (shown(view), best_turn(app, view));
    let (mover, mut view) = (start.turn().unwrap(), resume(app));
    for (sown, pit) in turn["pits"].as_array().unwrap().iter().enumerate() {
        assert_eq!(shown(&view).turn(), Some(mover));
        assert_eq!(view["bestTurn"]["sown"], sown);
        assert_eq!(view["bestTurn"]["pits"], turn["pits"]);
        view = change(app, &view, json!(["next"]));
        let (moves, ply) = place(&view);
        assert!(moves[..ply as usize].ends_with(&pit.to_string()));
    }
    assert_ne!(shown(&view).turn(), Some(mover));
    assert_eq!(view["bestTurn"], Value::Null);
    assert_eq!(turn["stored"], shown(&view).store(mover) - start.store(mover));
    (view, turn)
}

#[test]
fn best_turns_by_both_sides_end_on_the_reference_margin() {
    let rows = VALUES.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    for row in rows.filter(|row| row[0].parse::<u8>().unwrap() <= 20).take(12) {
        let (app, start) = (&mut App::first_launch(), row[1].parse::<Position>().unwrap());
        let best: i32 = row[2].split(',').filter_map(|it| it.parse().ok()).max().unwrap();
        let mut view = solving(app, start, Rules::default());
        while let Some(mover) = shown(&view).turn() {
            let (after, turn) = follow(app, &view);
            let margin = if Some(mover) == start.turn() { best } else { -best };
            assert_eq!(turn["verdict"], json!({ "margin": margin, "exact": true }), "{start}");
            view = after;
        }
        assert_eq!(shown(&view).margin(start.turn().unwrap()), best, "{start}");
    }
}

#[test]
fn an_answer_given_in_haste_is_a_whole_turn_and_is_not_called_proven() {
    for rules in Rules::all_kalah() {
        let app = &mut App::first_launch();
        app.patience = 1;
        let view = solving(app, Position::start(7, 6).unwrap(), rules);
        assert_eq!(follow(app, &view).1["verdict"]["exact"], false);
    }
}

#[test]
fn avalanches_turn_stores_40_and_is_taken_up_after_a_restart() {
    let app = &mut App::first_launch();
    app.patience = 5;
    let draft = enter(app, Rules::AVALANCHE);
    let view = change(app, &draft, json!([with_counts(&draft, 4), "finishEditor"]));
    assert_eq!((shown(&view).to_string(), &view["solvingFor"]), (CLASSIC.into(), &json!("bottom")));
    let (end, mut turn) = follow(app, &view);
    assert!(shown(&end).store(Side::Bottom) >= 40);

    change(app, &view, json!([{ "goTo": 6 }, "previous"]));
    app.reopen();
    turn["sown"] = 5.into();
    assert_eq!(best_turn(app, &view), turn);
}

#[test]
fn an_answer_that_comes_after_the_player_has_moved_on_is_dropped() {
    let app = &mut App::first_launch();
    let view = solving(app, "3,3,3,3:0/3,3,3,3:0/b".parse().unwrap(), Rules::default());
    let turn = best_turn(app, &view);
    let late = app.ask_with("best_turn", json!({ "id": view["id"], "deep": true }));
    change(app, &view, json!(["next"]));
    assert_eq!(app.answer(late), Err(Failure::Stopped));
    assert_eq!(resume(app)["bestTurn"]["pits"], turn["pits"]);
}

#[test]
fn a_slip_in_the_last_sowing_is_mended_with_no_side_line() {
    let app = &mut App::first_launch();
    let view = solving(app, CLASSIC.parse().unwrap(), Rules::default());
    let mended = change(app, &view, json!([{ "sow": 1 }, { "sow": 2 }, "previous", { "sow": 3 }]));
    assert_eq!((place(&mended), &mended["hasSideLine"]), (("13", 2), &json!(false)));
    let aside = change(app, &view, json!([{ "goTo": 0 }, { "sow": 2 }, "switchLine"]));
    assert_eq!(place(&aside), ("13", 0));
}

#[test]
fn a_board_being_entered_is_kept_until_it_is_solved_or_thrown_away() {
    let app = &mut App::first_launch();
    let draft = enter(app, Rules::STANDARD_KALAH);
    assert_eq!(draft["editor"]["notation"], "0,0,0,0,0,0:0/0,0,0,0,0,0:0/b");
    let finish = json!({ "id": draft["id"], "change": "finishEditor" });
    assert_eq!(app.refusal("change_analysis", finish)["code"], "emptyRow");
    let begun = change(app, &draft, json!([with_counts(&draft, 2)]));
    app.reopen();
    assert_eq!(resume(app), begun);
    assert_eq!(begun["editor"]["caret"], json!({ "place": 3, "tens": 1 }));

    // Another that is begun and thrown away does not hide it.
    let other = enter(app, Rules::STANDARD_KALAH);
    assert_eq!(other["earlier"][0]["draft"], begun["editor"]["position"]);
    change(app, &other, json!([with_counts(&other, 3), "cancelEditor"]));
    app.call("close_analysis", Value::Null);
    assert_eq!(app.view()["analysisKept"], true);
    assert_eq!(resume(app), begun);

    let solved = change(app, &begun, json!([with_counts(&begun, 1), "finishEditor"]));
    assert_eq!(solved["study"]["text"], "1,1,1,1,1,1:0/1,1,1,1,1,1:0/b refill,standard,single");
    assert_eq!((&solved["earlier"], &solved["editor"]["isDraft"]), (&json!([]), &json!(false)));
    let too_wide = json!({ "pits": 8, "rules": Rules::default() });
    assert_eq!(app.refusal("enter_position", too_wide)["code"], "badPitCount");
}

//! A game from its invitation to its rematch.

use mancala_rules::{Rules, Side};
use mancala_session::fair_starts;
use mancala_tests::App;
use serde_json::{Value, json};

use super::{ada_and_bo, finish};

fn reviewable(app: &mut App) -> Vec<Value> {
    app.call("get_records", Value::Null)["recent"].as_array().unwrap().clone()
}

#[test]
fn each_kind_of_game_is_played_to_an_end_that_both_see_from_the_bottom() {
    let usual = Rules::default();
    let kinds = [
        ("classic", 6, usual),
        ("quick", 4, usual),
        ("avalanche", 6, Rules::AVALANCHE),
        ("fair", 6, usual),
        ("standardKalah", 6, Rules::STANDARD_KALAH),
        ("oware", 6, Rules::Oware),
        ("mangala", 6, Rules::Mangala),
    ];
    for (variant, pits, rules) in kinds {
        let (mut ada, mut bo, _) = ada_and_bo(variant);
        let start = ada.view()["line"]["position"].as_str().unwrap().parse().unwrap();
        assert_eq!(fair_starts().any(|fair| fair == start), variant == "fair");
        let records = ada.records();
        finish(&mut ada, &mut bo);

        assert_eq!(ada.moves(), bo.moves());
        assert_eq!(ada.position().margin(Side::Bottom), bo.position().margin(Side::Top));
        for (app, names) in [(&mut ada, ["Ada", "Bo"]), (&mut bo, ["Bo", "Ada"])] {
            app.reopen();
            let view = app.view().clone();
            assert_eq!((app.position().pits(), &view["line"]["rules"]), (pits, &json!(rules)));
            assert_eq!(view["byLink"]["onBoard"]["variant"], variant);
            assert_eq!(view["game"]["names"], json!(names));
            assert_eq!(view["result"]["nextStep"]["kind"], "rematch");
            assert_eq!(view["hintLocked"], false);
            let kept = reviewable(app);
            assert_eq!((kept.len(), &kept[0]["line"]), (1, &view["line"]));
            assert_eq!(app.records(), records);
        }
    }
}

#[test]
fn the_friend_gets_the_whole_last_turn_to_watch() {
    let (mut ada, mut bo) = (App::first_launch(), App::first_launch());
    ada.invite("classic", "Ada");
    [3, 6].into_iter().for_each(|pit| ada.sow(pit));
    bo.join(&ada.send());
    let turn = &bo.update["arrival"]["turn"];
    assert_eq!(turn["line"]["position"], "4,4,4,4,4,4:0/4,4,4,4,4,4:0/t");
    assert_eq!(turn["line"]["moves"], "36");
    assert_eq!(bo.position().to_string(), "5,5,5,5,4,4:0/4,4,0,5,5,0:2/b");

    bo.sow(1);
    ada.tap(&bo.send());
    assert_eq!(ada.update["arrival"]["turn"]["events"].as_array().unwrap().len(), 1);
}

#[test]
fn a_turn_is_sent_whole_and_can_be_taken_back_until_then() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    assert!(ada.try_press("undo").is_err() && bo.try_press("undo").is_err());
    assert!(ada.try_sow(Side::Top, 1).is_err() && ada.try_sow(Side::Bottom, 1).is_err());
    let received = bo.moves();

    bo.sow(2);
    assert_eq!(bo.link_status(), "yourTurn");
    assert!(bo.view()["byLink"]["toSend"].is_null() && bo.try_press("mark_sent").is_err());
    bo.sow(1);
    bo.reopen();
    assert_eq!(bo.link_status(), "toSend");
    bo.press("undo");
    assert_eq!(bo.moves(), received);

    let link = bo.answer_turn();
    assert_eq!(bo.link_status(), "waiting");
    assert!(bo.try_press("undo").is_err());
    assert_eq!(bo.send(), link);
    assert!(bo.try_call("name_yourself", json!({ "name": "Cy" })).is_err());
}

#[test]
fn the_coach_stays_shut_until_the_last_turn_is_sent() {
    let (mut mover, mut other, _) = ada_and_bo("quick");
    while mover.position().turn().is_some() {
        other.tap(&mover.send());
        (mover, other) = (other, mover);
        assert_eq!(
            mover.refusal("hint", json!({ "revision": mover.revision() }))["code"],
            "hintLocked"
        );
        mover.play_turn();
    }
    for app in [&mut mover, &mut other] {
        assert_eq!(app.call("open_analysis", Value::Null)["withheld"], true);
        assert!(reviewable(app).is_empty());
        assert!(app.try_press("restart").is_err() && app.try_press("rematch").is_err());
    }
    assert_eq!(mover.view()["result"]["nextStep"]["kind"], "send");
    assert_eq!(mover.view()["canUndo"], true);

    mover.send();
    mover.press("mark_unsent");
    assert!(reviewable(&mut mover).is_empty());
    let last = mover.send();
    other.tap(&last);
    for app in [&mut mover, &mut other] {
        assert_eq!(app.call("open_analysis", Value::Null)["withheld"], false);
        app.tap(&last);
        assert_eq!(reviewable(app).len(), 1);
    }
}

#[test]
fn either_offers_a_rematch_in_which_the_other_of_the_two_moves_first() {
    let (mut ada, mut bo, _) = ada_and_bo("fair");
    let start = ada.view()["line"]["position"].clone();
    finish(&mut ada, &mut bo);

    ada.press("rematch");
    assert_eq!((ada.link_status(), &ada.view()["canUndo"]), (&json!("toSend"), &json!(false)));
    assert_eq!(bo.tap(&ada.send()), "rematch");
    assert_eq!((bo.link_status(), &bo.view()["line"]["position"]), (&json!("yourTurn"), &start));
    finish(&mut ada, &mut bo);

    ada.press("rematch");
    assert_eq!(ada.view()["line"]["position"], start);
    assert_eq!(bo.tap(&ada.answer_turn()), "rematch");
    assert_eq!(bo.view()["game"]["names"], json!(["Bo", "Ada"]));
}

#[test]
fn two_offers_of_a_rematch_make_one_game() {
    let (mut ada, mut bo, _) = ada_and_bo("quick");
    let last = finish(&mut ada, &mut bo);
    ada.press("rematch");
    bo.press("rematch");
    let (offer, turn) = (ada.send(), bo.answer_turn());
    assert_eq!(bo.tap(&offer), "rematch");
    assert_eq!(ada.tap(&turn), "turn");
    ada.tap(&last);
    ada.press("rematch");

    assert_eq!([ada.link_games().len(), bo.link_games().len()], [2, 2]);
    assert_eq!([ada.link_status(), bo.link_status()], ["yourTurn", "waiting"]);
}

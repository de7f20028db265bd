//! Who you are, and what each player is called.

use mancala_rules::Side;
use mancala_tests::App;
use serde_json::{Value, json};

use super::{ada_and_bo, finish};

fn names(app: &App) -> &Value {
    &app.view()["game"]["names"]
}

fn label(app: &mut App, label: &str) {
    app.call("label_link_game", json!({ "revision": app.revision(), "label": label }));
}

#[test]
fn a_device_without_the_game_shows_who_sent_it_to_whom_and_waits_to_be_told() {
    let (_, mut bo, _) = ada_and_bo("classic");
    let mut chat = App::first_launch();
    assert_eq!(chat.tap(&bo.answer_turn()), "unseated");
    assert!(chat.update["arrival"]["turn"].is_null());
    chat.reopen();
    assert_eq!((names(&chat), chat.link_status()), (&json!(["Ada", "Bo"]), &json!("unseated")));
    assert!(chat.try_sow(Side::Bottom, 1).is_err() && chat.try_press("mark_sent").is_err());

    chat.take_seat(Side::Top);
    assert_eq!((names(&chat), chat.position()), (names(&bo), bo.position()));
    assert_eq!(chat.view()["byLink"]["toSend"], bo.view()["byLink"]["toSend"]);
}

#[test]
fn a_turn_that_the_friend_played_from_your_seat_is_asked_about_and_can_be_left_out() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    let answer = bo.answer_turn();
    let mut chat = App::first_launch();
    chat.join(&answer);
    let (mistake, before) = (chat.answer_turn(), ada.export());
    assert_eq!((ada.tap(&mistake), ada.export()), (json!("playsForYou"), before.clone()));
    bo.tap(&mistake);
    assert_eq!((ada.tap(&bo.answer_turn()), ada.export()), (json!("playsForYou"), before));
    assert_eq!((ada.tap(&answer), ada.link_status()), (json!("turn"), &json!("yourTurn")));
}

#[test]
fn the_seat_that_was_chosen_stays_in_whichever_order_links_are_opened() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    ada.tap(&bo.answer_turn());
    let friends = ada.answer_turn();
    bo.tap(&friends);
    let own = bo.answer_turn();

    let (mut first, mut second) = (App::first_launch(), App::first_launch());
    first.join(&friends);
    assert_eq!(first.tap(&own), "playsForYou");
    first.call("accept_link", json!({ "link": own }));
    second.tap(&own);
    second.take_seat(Side::Top);
    assert_eq!(second.tap(&friends), "old");
    for browser in [first, second] {
        assert_eq!((names(&browser), browser.position()), (names(&bo), bo.position()));
        assert_eq!(browser.link_games().len(), 1);
    }
}

#[test]
fn a_wrong_seat_is_corrected_and_the_name_that_was_typed_in_it_goes() {
    let (_, mut bo, invitation) = ada_and_bo("classic");
    let mut chat = App::first_launch();
    chat.join(&invitation);
    chat.call("name_yourself", json!({ "name": "Ada" }));
    chat.play_turn();
    chat.take_seat(Side::Top);

    assert_eq!(chat.tap(&bo.answer_turn()), "turn");
    chat.reopen();
    assert_eq!(names(&chat), &json!(["Ada", "Bo"]));
    assert_eq!((chat.link_status(), chat.link_games().len()), (&json!("yourTurn"), 1));
}

#[test]
fn the_name_that_is_offered_is_the_one_that_was_typed() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    ada.tap(&bo.answer_turn());
    let (to_bo, mut cy) = (ada.answer_turn(), App::first_launch());
    cy.join(&to_bo);
    assert_eq!(cy.view()["byLink"]["name"], "");
    cy.invite("quick", "Cy");
    cy.tap(&to_bo);
    cy.reopen();
    assert_eq!(cy.view()["byLink"]["name"], "Cy");
}

#[test]
fn a_name_can_be_given_late_and_changed_until_a_link_has_carried_it() {
    let (mut ada, mut bo) = (App::first_launch(), App::first_launch());
    ada.invite("classic", "Ada");
    bo.join(&ada.answer_turn());
    ada.tap(&bo.answer_turn());
    bo.tap(&ada.answer_turn());
    for name in ["Bp", "Bo"] {
        bo.call("name_yourself", json!({ "name": name }));
    }
    assert_eq!(ada.tap(&bo.answer_turn()), "turn");
    assert_eq!(names(&ada), &json!(["Ada", "Bo"]));
    assert!(bo.try_call("name_yourself", json!({ "name": "Cy" })).is_err());
}

#[test]
fn a_label_names_the_friend_here_and_in_the_records_and_never_in_a_link() {
    let (mut ada, mut bo, invitation) = ada_and_bo("quick");
    label(&mut ada, "Grandad");
    assert_eq!((ada.send(), names(&ada)), (invitation, &json!(["Ada", "Grandad"])));
    finish(&mut ada, &mut bo);
    label(&mut ada, "Grandpa");
    let recent = ada.call("get_records", Value::Null)["recent"].take();
    assert_eq!(recent.as_array().unwrap().len(), 1);
    assert_eq!(recent[0]["names"], json!(["Ada", "Grandpa"]));

    ada.press("rematch");
    assert_eq!(names(&ada), &json!(["Ada", "Grandpa"]));
    bo.tap(&ada.send());
    assert_eq!(names(&bo), &json!(["Bo", "Ada"]));
}
